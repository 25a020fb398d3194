"""Reading the catalogue and the containers that nobody owns."""

from collections.abc import Iterable
from typing import Protocol, TypeVar, cast

from django.db.models import QuerySet

from campaigns.games import game_module
from campaigns.viewer import Viewer
from inventory.models import CatalogueRow, Item
from inventory.models.catalogue import Spec
from rules.text import fold

Row = TypeVar("Row", bound=CatalogueRow)


class ItemRules(Protocol):
    """The module `inventory.<game>.items`."""

    CATALOGUE: type[CatalogueRow]

    def stacks(self, spec: Spec) -> bool: ...

    def summary(self, spec: Spec) -> list[str]:
        """The figures that matter about it, each as a short phrase."""


def rules_for(system: str) -> ItemRules:
    return cast(ItemRules, game_module("inventory", system, "items"))


def matching(rows: QuerySet[Row], query: str) -> QuerySet[Row]:
    """The rows whose names hold every word of the query, in any case, with ё and е alike."""
    for term in fold(query.replace("\0", "")).split()[:10]:
        rows = rows.filter(folded__contains=term)
    return rows


def catalogue_for(viewer: Viewer) -> QuerySet[CatalogueRow]:
    model = rules_for(viewer.campaign.system).CATALOGUE
    return model.objects.prefetch_related(*(relation.name for relation in model._meta.many_to_many))


def updates_for(viewer: Viewer, items: Iterable[Item]) -> dict[str, Spec]:
    """By item id, the catalogue's present spec where an admin has changed it. Only the GM is told."""
    items = list(items)
    if not viewer.is_gm:
        return {}
    specs = {row.key: row.spec() for row in catalogue_for(viewer).filter(key__in={i.key for i in items})}
    return {item.pk: specs[item.key] for item in items if specs.get(item.key, item.spec) != item.spec}


def lying_in(viewer: Viewer, kind: str) -> QuerySet[Item]:
    return Item.objects.filter(container__campaign=viewer.campaign, container__kind=kind).order_by("pk")
