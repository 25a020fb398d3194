"""The tables that a viewer may roll, and what their rows name."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from campaigns.memory import remembered, remembered_as_is
from campaigns.viewer import Viewer
from inventory.selectors import catalogue_for
from rules.errors import RuleError
from rules.tables import reading
from rules.tables.rolling import Finder, Thing
from rules.text import fold, name_key
from story.tables.models import Habitat, RandomTable
from world.encounters.drawing import bestiary
from world.models import Place, Territory
from world.selectors.places import known_places, known_territories


@dataclass(frozen=True)
class TableCard:
    id: str
    name: str
    hidden: bool
    die: str
    areas: list[str]


def known_tables(viewer: Viewer) -> QuerySet[RandomTable]:
    tables = RandomTable.objects.filter(campaign=viewer.campaign).order_by("name", "pk")
    return tables if viewer.is_gm else tables.filter(hidden=False)


def known_table(viewer: Viewer, table_id: str) -> RandomTable:
    return get_object_or_404(known_tables(viewer), pk=table_id)


@remembered_as_is
def table_ids(viewer: Viewer) -> frozenset[str]:
    return frozenset(known_tables(viewer).values_list("pk", flat=True))


def known_area(viewer: Viewer, area_id: str) -> Place | Territory:
    place = known_places(viewer).filter(pk=area_id).first()
    return place or get_object_or_404(known_territories(viewer), pk=area_id)


def habitats(viewer: Viewer) -> QuerySet[Habitat]:
    rows = Habitat.objects.filter(campaign=viewer.campaign).select_related("place", "territory")
    return rows.order_by("pk") if viewer.is_gm else rows.none()


def _die(table: RandomTable) -> str:
    try:
        return reading.read(table.text).die.name
    except RuleError:  # it came in a file
        return ""


@remembered
def table_cards(viewer: Viewer) -> list[TableCard]:
    areas = [(each.table_id, str(each.place or each.territory)) for each in habitats(viewer)]
    return [
        TableCard(t.pk, t.name, t.hidden, _die(t), sorted(name for key, name in areas if key == t.pk))
        for t in sorted(known_tables(viewer), key=lambda table: fold(table.name))
    ]


def _catalogue(viewer: Viewer) -> Iterator[tuple[dict[str, Any], bool]]:
    """Among namesakes the last wins: a creature before an item, and the campaign's own before the site's."""
    columns = ("key", "name_ru", "name_en")
    items = catalogue_for(viewer).prefetch_related(None).values(*columns)
    yield from ((dict(row), False) for row in items.reverse())
    rows = bestiary(viewer).values(*columns, "campaign_id")
    yield from ((row, True) for row in sorted(rows, key=lambda row: bool(row["campaign_id"])))


@remembered_as_is
def things(viewer: Viewer) -> tuple[dict[str, Thing], dict[str, Thing]]:
    """Items and creatures by name, and by key."""
    rows = [(row, Thing(row["key"], is_creature)) for row, is_creature in _catalogue(viewer)]
    names = {name_key(row[c]): thing for row, thing in rows for c in ("name_en", "name_ru") if row.get(c)}
    return names, {thing.key: thing for _row, thing in rows}


def finder(gm: Viewer, first: RandomTable) -> Finder:
    """What a name in a row stands for: a table, or else a creature or an item."""
    tables = {name_key(table.name): table for table in known_tables(gm).reverse()}
    kept = {name: key for table in (*tables.values(), first) for name, key in table.keys.items()}

    @cache
    def find(name: str) -> reading.Table | Thing | None:
        if table := tables.get(name_key(name)):
            return reading.read(table.text)
        by_name, by_key = things(gm)
        return by_key.get(kept.get(name_key(name), "")) or by_name.get(name_key(name))

    return find
