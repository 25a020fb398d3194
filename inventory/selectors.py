"""Reading the catalogue and the containers that nobody owns."""

from collections.abc import Iterable
from typing import Any, TypeVar

from django.db.models import F, Q, QuerySet
from django.db.models.fields.json import KT
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Refusal
from campaigns.memory import remembered, remembered_as_is, rows_of
from campaigns.viewer import Viewer
from inventory.game import GAMES, InventoryGame
from inventory.models import CatalogueRow, Container, Item, OwnItem
from inventory.models.catalogue import Spec, identified
from rules.text import search_terms

Row = TypeVar("Row", bound=CatalogueRow)
ADJUSTED = "adjusted"  # marks a spec that the GM has changed by hand, which is not thereby out of date
SHARED = (Container.Kind.GROUND, Container.Kind.STASH)


def rules_for(system: str) -> InventoryGame:
    return GAMES[system]


def matching(rows: QuerySet[Row], query: str) -> QuerySet[Row]:
    """The rows whose names hold every word of the query, in any case, with ё and е alike."""
    for term in search_terms(query):
        rows = rows.filter(folded__contains=term)
    return rows


def hidden_keys(viewer: Viewer) -> QuerySet[Any, Any]:
    """Of the campaign's own rows that the GM keeps back."""
    return OwnItem.objects.filter(campaign=viewer.campaign, hidden=True).values_list(
        KT("spec__key"), flat=True
    )


def to_choose_from(viewer: Viewer, table: type[Row]) -> QuerySet[Row]:
    """For a player, without what the GM keeps back."""
    return table.objects.all() if viewer.is_gm else table.objects.exclude(key__in=hidden_keys(viewer))


def rows_for(viewer: Viewer, table: type[CatalogueRow]) -> QuerySet[CatalogueRow]:
    """The rows that this viewer may read: the campaign's own, then the site's."""
    rows = to_choose_from(viewer, table).prefetch_related(*(each.name for each in table._meta.many_to_many))
    rows = rows.order_by(F("campaign").asc(nulls_last=True), "folded", "key")
    if viewer.is_gm:
        return rows
    if table.for_players is None:
        return rows.none()
    rows = rows.filter(table.for_players)
    return rows.exclude(Q(kind__in=table.secret_kinds)) if table.secret_kinds else rows


def catalogue_for(viewer: Viewer) -> QuerySet[CatalogueRow]:
    return rows_for(viewer, rules_for(viewer.campaign.system).catalogue)


@remembered
def on_offer(viewer: Viewer, query: str = "", **columns: str) -> list[Spec]:
    """The items that this viewer may read and add."""
    return [row.spec() for row in matching(catalogue_for(viewer), query).filter(**columns)]


@remembered
def to_draw_from(viewer: Viewer, **columns: str) -> list[Spec]:
    """The items that chance may put into a stash or a shop."""
    hidden = set(hidden_keys(viewer))
    return [spec for spec in on_offer(viewer, **columns) if spec["key"] not in hidden]


def spec_for(viewer: Viewer, key: str) -> Spec:
    for spec in on_offer(viewer, key=key):
        return spec
    raise Refusal(_("The catalogue has no such item."), "item")


def as_found(system: str, spec: Spec) -> Spec:
    """Things of a secret kind come into play unidentified."""
    return identified(spec, spec.get("kind") not in rules_for(system).catalogue.secret_kinds)


def own_items(viewer: Viewer) -> QuerySet[OwnItem]:
    """The rows that this viewer may edit: any for the GM, and a player's own waiting proposals."""
    rows = OwnItem.objects.filter(campaign=viewer.campaign).select_related("author").order_by("pk")
    return rows if viewer.is_gm else rows.filter(author=viewer.user, approved=False)


@remembered_as_is
def _present_specs(viewer: Viewer, keys: frozenset[str]) -> dict[str, Spec]:
    return {row.key: row.spec() for row in catalogue_for(viewer).filter(key__in=keys)}


def updates_for(viewer: Viewer, items: Iterable[Item]) -> dict[str, Spec]:
    """By item id, the catalogue's present spec where it has changed. Only the GM is told."""
    items = [item for item in items if ADJUSTED not in item.spec]
    if not viewer.is_gm:
        return {}
    specs = _present_specs(viewer, frozenset(item.key for item in items))
    differing = (item for item in items if specs.get(item.key, item.spec) != item.spec)
    fresh = ((item, identified(specs[item.key], not item.unidentified)) for item in differing)
    return {item.pk: spec for item, spec in fresh if spec != item.spec}


def _open_kinds(viewer: Viewer, kinds: Iterable[str]) -> list[str]:
    """A player finds a pack, a shop or loot through its owner, not by its kind."""
    return [kind for kind in kinds if viewer.is_gm or kind in SHARED]


def containers(viewer: Viewer, *kinds: str) -> list[Container]:
    known = rows_of(Container, campaign_id=viewer.campaign.pk)
    return [container for kind in _open_kinds(viewer, kinds) for container in known.where(kind=kind)]


def lying_in(viewer: Viewer, *kinds: str) -> QuerySet[Item]:
    items = Item.objects.filter(
        container__campaign=viewer.campaign, container__kind__in=_open_kinds(viewer, kinds)
    )
    return items.select_related("container").order_by("pk")


def pictures_in(containers: QuerySet[Any, Any]) -> list[str]:
    """Of the items there that have been identified."""
    return [item.picture for item in Item.objects.filter(container__in=containers, spec__has_key="picture")]


def alike(item: Item, others: Iterable[Item], system: str) -> list[Item]:
    """The stacks that could be merged into this one."""
    if not rules_for(system).stacks(item.spec):
        return []
    same = (item.spec, item.state, item.place)
    return [other for other in others if other != item and (other.spec, other.state, other.place) == same]
