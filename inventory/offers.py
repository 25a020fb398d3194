"""Rows that GMs offer for the shared tables, and a curator's taking one."""

from typing import Any

from django.db import transaction

from campaigns.models.at_hand import serving
from inventory.models import CatalogueRow, OwnItem
from inventory.models.catalogue import ITEMS, LOCAL_COLUMNS, sections_of

Table = type[CatalogueRow]


def waiting(table: Table) -> list[OwnItem]:
    """Those that the site does not have yet."""
    offered = OwnItem.objects.filter(
        offered=True, section=table.section, campaign__system=table.system, campaign__deleted=None
    )
    rows = sorted(offered.select_related("campaign"), key=str)
    shared = table._base_manager.filter(campaign=None, key__in=[row.key for row in rows])
    taken = set(shared.values_list("key", flat=True))
    return [row for row in rows if row.key not in taken]


def _links(row: CatalogueRow) -> dict[str, list[CatalogueRow]]:
    return {column.name: list(getattr(row, column.name).all()) for column in row._meta.many_to_many}


def parcel(own: OwnItem) -> list[CatalogueRow]:
    """The rows that the site would gain, each after those that it names. Call it serving their campaign."""
    tables, found = sections_of(own.campaign.system), dict[tuple[Table, str], CatalogueRow]()

    def add(row: CatalogueRow) -> None:
        if not type(row)._base_manager.filter(campaign=None, key=row.key).exists():
            gear = tables[ITEMS].objects.filter(key__in=getattr(row, "gear", ()))
            for named in (*gear, *(each for rows in _links(row).values() for each in rows)):
                add(named)
            found.setdefault((type(row), row.key), row)

    add(tables[own.section].objects.get(key=own.key))
    return list(found.values())


@transaction.atomic
def take(own: OwnItem) -> list[CatalogueRow]:
    """The site's copies keep their keys, so that the campaign does not see each row twice."""
    with serving(own.campaign_id):
        rows = [(row, _links(row)) for row in parcel(own)]
    copies = []
    for row, links in rows:
        copy = type(row)(**{name: value for name, value in row.values().items() if name not in LOCAL_COLUMNS})
        copy.save()
        for name, linked in links.items():
            manager: Any = getattr(copy, name)
            manager.set(manager.model.objects.filter(key__in=[each.key for each in linked]))
        copies.append(copy)
    return copies
