"""What a campaign adds to the catalogue.

An `OwnItem` is game state, and so undoes and travels. Each write to one, undo's too, lays it out as a row of
its catalogue table that this campaign alone is offered, so play reads it as it reads the site's rows.
"""

from collections.abc import Iterable
from typing import Any

from django.db import models
from django.db.models import Q

from campaigns.database import sql
from campaigns.models import Campaign, Tracked, User
from campaigns.models.shapes import shaped
from campaigns.models.tracked import Row
from inventory.models.catalogue import ITEMS, CatalogueRow, HoldsSpec, Spec, sections_of
from inventory.models.shapes import OwnSpec

OWN = "own-"  # before its id, this makes a row's key


class OwnItem(HoldsSpec, Tracked):
    """An item of one campaign's catalogue, in any section, or a player's proposal for one."""

    topic = "items"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    author = models.ForeignKey(User, models.PROTECT, related_name="+")
    section = models.CharField(max_length=20, default=ITEMS)
    spec = shaped(OwnSpec, models.JSONField())
    shared_key = models.CharField(max_length=60, blank=True)  # of the site's row that it stands in for
    approved = models.BooleanField(default=False)
    hidden = models.BooleanField(default=False)  # players do not find it, and no roll draws it
    offered = models.BooleanField(default=False)  # to the site's curators

    class Meta:
        constraints = [
            models.UniqueConstraint(
                "campaign", "section", "shared_key", condition=~Q(shared_key=""), name="one_version_of_a_row"
            )
        ]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.shared_key = "" if self.key == OWN + self.pk else self.key
        super().save(*args, **kwargs)

    @property
    def key(self) -> str:
        return self.spec["key"]

    @classmethod
    def derive(cls, before: Row | None, after: Row | None) -> Iterable[str]:
        old, new = (row["spec"] if row and row["approved"] else None for row in (before, after))
        if old == new or not (row := after or before):
            return ()
        campaign_id = row["campaign_id"]
        table = sections_of(Campaign.objects.get(pk=campaign_id).system)[row["section"]]
        if old and not (new and new["key"] == old["key"]):
            # A rewind writes its rows in any order, so another version of the same row may be back already.
            heirs = cls.objects.filter(campaign_id=campaign_id, section=table.section, shared_key=old["key"])
            if not heirs.exclude(pk=row["id"]).exists():
                _take_out(campaign_id, table, old["key"])
        if new:
            lay_out(campaign_id, table, new)
        return [model._meta.db_table for model in (table, *(through for through, _end in _links(table)))]


def _linking_to(table: type[CatalogueRow]) -> list[Any]:
    """The many-to-many columns of other tables."""
    return [relation.field for relation in table._meta.related_objects if relation.many_to_many]


def _links(table: type[CatalogueRow]) -> list[tuple[Any, str]]:
    """The tables of links from and to its rows, each with the column that names such a row."""
    return [
        *((column.remote_field.through, column.m2m_column_name()) for column in table._meta.many_to_many),
        *((column.remote_field.through, column.m2m_reverse_name()) for column in _linking_to(table)),
    ]


def _link(column: Any, pairs: Iterable[tuple[int, int]]) -> None:
    through, ends = column.remote_field.through, (column.m2m_column_name(), column.m2m_reverse_name())
    links = [through(**dict(zip(ends, pair, strict=True))) for pair in pairs]
    through.objects.bulk_create(links, 200, ignore_conflicts=True)


def _keys_under(spec: Spec, column: Any) -> list[str]:
    return [linked.get("key", "") for linked in spec.get(column.name, ())]


def _take_out(campaign_id: int, table: type[CatalogueRow], key: str) -> None:
    for pk in table._base_manager.filter(campaign_id=campaign_id, key=key).values_list("pk", flat=True):
        for through, end in _links(table):
            through.objects.filter(**{end: pk}).delete()
        sql.run(f'DELETE FROM "{table._meta.db_table}" WHERE "id" = %s', pk)


def lay_out(campaign_id: int, table: type[CatalogueRow], spec: Spec) -> None:
    """It sends no signals, which would make every campaign forget what it has read.

    A link goes both to the site's row and to the campaign's version of it: a query sees only one of them.
    """
    row = table.of(spec)
    row.campaign_id = campaign_id
    row.refold()
    stored = table._base_manager.filter(campaign_id=campaign_id, key=row.key)
    if pk := stored.values_list("pk", flat=True).first():
        stored.update(**{c.attname: getattr(row, c.attname) for c in table._meta.fields if not c.primary_key})
    else:
        pk = table._base_manager.bulk_create([row])[0].pk
        for column in _linking_to(table):
            _link(column, ((source, pk) for source in _naming(campaign_id, column, row.key)))
    columns: Any = table._meta.many_to_many
    for column in columns:
        column.remote_field.through.objects.filter(**{column.m2m_column_name(): pk}).delete()
        targets = column.related_model._base_manager.filter(
            Q(campaign=None) | Q(campaign_id=campaign_id), key__in=_keys_under(spec, column)
        )
        _link(column, ((pk, target) for target in targets.values_list("pk", flat=True)))


def _naming(campaign_id: int, column: Any, key: str) -> list[int]:
    """The rows whose `column` names this key. They may be older than its row, as after an undo."""
    own = OwnItem.objects.filter(
        campaign_id=campaign_id, section=column.model.section, spec__has_key=column.name
    )
    keys = [spec["key"] for spec in own.values_list("spec", flat=True) if key in _keys_under(spec, column)]
    shared = Q(campaign=None, **{f"{column.name}__key": key})
    rows = column.model._base_manager.filter(shared | Q(campaign_id=campaign_id, key__in=keys))
    return list(rows.values_list("pk", flat=True).distinct().order_by())
