"""Reading loot, and the steps that fill it. They run inside other apps' actions."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from django.db.models import Max, QuerySet

from campaigns.engine import Act
from campaigns.memory import remembered
from campaigns.viewer import Viewer
from campaigns.words import pick
from inventory.models import Container, Find, Item, Loot
from inventory.models.catalogue import Spec, names_of


@dataclass(frozen=True)
class FindView:
    id: str
    item: Item | None
    money: int
    rolls: str


@dataclass(frozen=True)
class LootView:
    id: str
    name: str  # for players, empty until it is open
    revealed: bool
    guards: list[str]  # players know only of the one in front of them
    tried: list[str]
    figures: dict[str, Any]
    finds: list[FindView]


def loot_for(viewer: Viewer) -> QuerySet[Loot]:
    loot = Loot.objects.filter(campaign=viewer.campaign, closed=False)
    return loot if viewer.is_gm else loot.filter(revealed=True)


def find_for(viewer: Viewer, find_id: str) -> Find | None:
    find = Find.objects.filter(loot__in=loot_for(viewer), pk=find_id).select_related("loot", "item").first()
    return find if find and _is_shown(viewer, find.loot, find) else None


def _is_shown(viewer: Viewer, loot: Loot, find: Find) -> bool:
    return viewer.is_gm or (loot.is_open and bool(find.item or find.money))


@remembered
def loot_views(viewer: Viewer) -> list[LootView]:
    rows = {loot.pk: loot for loot in loot_for(viewer).order_by("-number", "pk")}
    if not rows:
        return []
    finds = defaultdict(list)
    for find in Find.objects.filter(loot_id__in=list(rows)).select_related("item").order_by("position", "pk"):
        if _is_shown(viewer, rows[find.loot_id], find):
            rolls = pick(find.rolls) if viewer.is_gm and find.rolls else ""
            finds[find.loot_id].append(FindView(find.pk, find.item, find.money, rolls))
    return [
        LootView(
            id=loot.pk,
            name=str(loot) if viewer.is_gm or loot.is_open else "",
            revealed=loot.revealed,
            guards=loot.guards if viewer.is_gm else loot.guards[:1],
            tried=loot.tried,
            figures=loot.figures if viewer.is_gm else {},
            finds=finds[loot.pk],
        )
        for loot in rows.values()
    ]


def new_loot(act: Act, name: object, **values: Any) -> Loot:
    container = Container.objects.create(campaign=act.campaign, kind=Container.Kind.LOOT)
    return Loot.objects.create(
        campaign=act.campaign, number=act.entry.number, container=container, **names_of(name), **values
    )


def next_position(loot: Loot) -> int:
    return (loot.finds.aggregate(last=Max("position"))["last"] or 0) + 1


def add_find(loot: Loot, position: int, spec: Spec | None = None, quantity: int = 1, **values: Any) -> Find:
    item = Item.objects.create(container=loot.container, spec=spec, quantity=quantity) if spec else None
    return Find.objects.create(loot=loot, position=position, item=item, **values)


def remove_find(find: Find) -> None:
    (find.item or find).delete()
