"""The catalogue's rows as cards, for one viewer."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from django.contrib import admin
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from campaigns.memory import remembered_as_is
from campaigns.viewer import Viewer
from campaigns.words import Text
from characters import game as characters
from characters.briefing import Briefing
from characters.portraits.faces import silhouette_of
from inventory.bulk_edit import shown
from inventory.models import OwnItem
from inventory.models.catalogue import CREATURES, ITEMS, CatalogueRow
from inventory.models.own import OWN
from inventory.outlines import outline
from inventory.selectors import catalogue_for, matching, rows_for
from rules.text import fold
from world.catalogue.facts import facts_of
from world.catalogue.sections import WORDS, tables_for

ON_A_PAGE = 48
Table = type[CatalogueRow]


@dataclass(frozen=True)
class Card:
    key: str
    name: str
    kind: str
    description: str
    picture: str
    silhouette: str  # empty for a row that cannot have a picture
    outline: str  # for an item, a drawing that says more than the silhouette
    facts: list[str]
    briefing: Briefing | None
    own: OwnItem | None  # only the GM is told
    kept_back: bool  # from players who could otherwise read it
    on_the_site: bool  # of an own row: the site has one with its key


@dataclass(frozen=True)
class Filter:
    name: str
    label: Text
    options: dict[str, Text]  # by what the address holds
    chosen: str

    def worded(self, option: Text) -> Text:
        """A bare number, yes or no does not say what it answers."""
        is_bare = str(option).isdigit() or option in (_("Yes"), _("No"))
        return f"{self.label}: {option}" if is_bare else option


def row_for(viewer: Viewer, table: Table, key: str) -> CatalogueRow:
    return get_object_or_404(rows_for(viewer, table), key=key)


def own_row(viewer: Viewer, section: str, key: str) -> OwnItem | None:
    return _own_rows(viewer, section).get(key)


def _own_rows(viewer: Viewer, section: str) -> dict[str, OwnItem]:
    rows = OwnItem.objects.filter(campaign=viewer.campaign, section=section, approved=True)
    return {row.key: row for row in rows} if viewer.is_gm else {}


def filters_for(viewer: Viewer, table: Table, asked: Mapping[str, Any]) -> list[Filter]:
    """Admin's filters, each with the values that the viewer's rows have."""
    filters, rows = [], rows_for(viewer, table).prefetch_related(None)
    for name in admin.site.get_model_admin(table).list_filter:
        if isinstance(name, str):
            values = rows.order_by(name).values_list(name, flat=True).distinct()
            options: dict[str, Text] = {str(v): shown(table(**{name: v}), name) for v in values if v != ""}
            label = getattr(table._meta.get_field(name), "verbose_name", name)
            filters.append(Filter(name, label, options, asked[name] if asked.get(name) in options else ""))
    return [each for each in filters if len(each.options) > 1]


def _briefings(viewer: Viewer, creatures: list[CatalogueRow]) -> dict[str, Briefing]:
    specs = [row.spec() for row in creatures]
    keys = {key for spec in specs for key in spec.get("gear", ())}
    gear = {row.key: row.spec() for row in catalogue_for(viewer).filter(key__in=keys)}
    brief = characters.game_of(viewer).briefing
    return {s["key"]: brief(viewer, s, [gear[k] for k in s.get("gear", ()) if k in gear]) for s in specs}


def _cards(viewer: Viewer, table: Table, rows: list[CatalogueRow]) -> Iterator[Card]:
    own = _own_rows(viewer, table.section)
    shared = table._base_manager.filter(campaign=None, key__in=[row.key for row in rows if row.key in own])
    on_the_site = set(shared.values_list("key", flat=True))
    briefings = _briefings(viewer, rows) if table.section == CREATURES else {}
    for row in rows:
        yield Card(
            key=row.key,
            name=str(row),
            kind=shown(row, "kind") if "kind" in row.values() else "",
            description=row.description,
            picture=getattr(row, "picture", ""),
            silhouette=silhouette_of(row.values()) if briefings else "item" * (table.section == ITEMS),
            outline=outline(row.values())
            if table.section == ITEMS and not getattr(row, "picture", "")
            else "",
            facts=facts_of(viewer, row),
            briefing=briefings.get(row.key),
            own=own.get(row.key),
            kept_back=table.for_players is not None and row.key in own and own[row.key].hidden,
            on_the_site=row.key in on_the_site,
        )


def cards_for(
    viewer: Viewer, table: Table, filters: Iterable[Filter], asked: Mapping[str, Any]
) -> tuple[Page[Any], list[Card]]:
    """`asked` may hold the `q` of a search, `own` for the campaign's rows alone, and a `page`."""
    rows: QuerySet[Any] = matching(rows_for(viewer, table), asked.get("q", "")[:200])
    rows = rows.filter(**{each.name: each.chosen for each in filters if each.chosen})
    page = Paginator(rows.exclude(campaign=None) if asked.get("own") else rows, ON_A_PAGE).get_page(
        asked.get("page")
    )
    return page, list(_cards(viewer, table, list(page)))


def card_for(viewer: Viewer, table: Table, key: str) -> Card:
    return next(_cards(viewer, table, [row_for(viewer, table, key)]))


@dataclass(frozen=True)
class Entry:
    key: str
    name: str
    names: tuple[str, str]
    folded: str
    description: str
    section: Text
    url: str


@remembered_as_is
def entries(viewer: Viewer) -> list[Entry]:
    """For search and links: all but the items, which are too many to keep at hand."""
    columns = ("key", "name_ru", "name_en", "description_ru", "description_en")
    return [
        Entry(
            row.key,
            str(row),
            (row.name_ru, row.name_en),
            fold(f"{row.name_ru} {row.name_en}"),
            row.description,
            WORDS[section].title,
            f"{address}?key={row.key}",
        )
        for section, table in tables_for(viewer).items()
        if section != ITEMS and (address := viewer.address("catalogue-card", section))
        for row in rows_for(viewer, table).prefetch_related(None).only(*columns)
    ]


def names(viewer: Viewer) -> Iterator[tuple[str, str, str]]:
    """Two sections may use one key, and only an own row's is unique."""
    for entry in entries(viewer):
        key = entry.key if entry.key.startswith(OWN) else entry.url
        yield from ((name, key, entry.url) for name in entry.names if name)


def pictures(viewer: Viewer) -> Iterator[str]:
    for section, table in tables_for(viewer).items():
        if section in (ITEMS, CREATURES):
            rows: QuerySet[Any] = rows_for(viewer, table).prefetch_related(None)
            yield from filter(None, rows.values_list("picture", flat=True))
