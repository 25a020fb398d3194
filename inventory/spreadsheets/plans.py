"""What importing a file would change, and changing it."""

import hashlib
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from campaigns.memory import renew_edition
from inventory.models import CatalogueRow, FormerName
from inventory.models.catalogue import Spec
from inventory.spreadsheets.records import Reading, Record, read_records
from inventory.spreadsheets.tables import NAMES, Table, Values
from rules.text import fold, name_key

BATCH = 500
MOST_SHOWN = 200


@dataclass(frozen=True)
class Change:
    row: CatalogueRow  # as it will be
    before: Values | None  # None for a new row
    values: Values  # only those that differ


@dataclass
class Plan:
    table: Table
    notes: list[str]
    errors: list[str] = field(default_factory=list)
    added: list[Change] = field(default_factory=list)
    changed: list[Change] = field(default_factory=list)
    unchanged: int = 0

    def summary(self) -> str:
        counts = {"added": len(self.added), "changed": len(self.changed), "same": self.unchanged}
        return _("New: %(added)s. Changed: %(changed)s. Unchanged: %(same)s.") % counts

    def describe(self, change: Change) -> list[str]:
        lines = []
        for name, value in change.values.items():
            write = self.table.columns[name].write
            new = "—" if write(value) == "" else write(value)
            if change.before is not None:
                old = "—" if write(change.before[name]) == "" else write(change.before[name])
                lines.append(f"{self.table.header(name)}: {old} → {new}")
            elif name not in NAMES:
                lines.append(f"{self.table.header(name)}: {new}")
        return lines

    def preview(self) -> dict[str, Any]:
        """For a page."""
        changes = [*self.changed, *self.added]
        return {
            "plan": self,
            "problems": self.errors[:MOST_SHOWN],
            "changes": [(change, self.describe(change)) for change in changes[:MOST_SHOWN]],
            "more": max(0, len(self.errors or changes) - MOST_SHOWN),
        }

    def specs(self) -> list[Spec]:
        """The rows as they will be, for a campaign to keep as its own. A new one has no key yet."""
        targets = {name: self.table.columns[name].field.related_model.objects for name in self.table.links}
        linked = {name: {row.key: row.spec() for row in rows.all()} for name, rows in targets.items()}
        specs = []
        for change in (*self.changed, *self.added):
            values = change.row.values() | ({} if change.before else {"key": ""})
            for name, known in linked.items():
                keys = ((change.before or {}) | change.values).get(name, ())
                values[name] = [known[key] for key in dict.fromkeys(keys) if key in known]
            specs.append(self.table.model.filled(values))
        return specs

    def fingerprint(self) -> str:
        """Differs when the same file would no longer do what its preview showed."""
        facts = [(change.before, change.values) for change in (*self.added, *self.changed)]
        return hashlib.sha256(repr(facts).encode()).hexdigest()


def _differences(table: Table, before: Values, values: Values) -> Values:
    return {name: new for name, new in values.items() if not table.columns[name].same(before[name], new)}


class _Matcher:
    """Finds a record's stored row by name: in Russian, then in English, then across the two."""

    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.index: dict[tuple[str, str], list[Values]] = defaultdict(list)
        self.taken: dict[object, Record] = {}
        self.russian = {name_key(record.values.get("name_ru", "")) for record in reading.records} - {""}
        for row in reading.table.stored():
            for name in NAMES:
                if row[name]:
                    self.index[name, name_key(row[name])].append(row)

    def _candidates(self, record: Record, ru: str, en: str) -> list[Values]:
        if rows := self.index.get(("name_ru", ru)):
            return [row for row in rows if name_key(row["name_en"]) == en] or rows
        rows = self.index.get(("name_en", en), [])
        # A new Russian name renames the row, unless the file lists the old one too.
        if rows := [row for row in rows if not ru or name_key(row["name_ru"]) not in self.russian]:
            return rows
        if not (ru and en) and (
            rows := self.index.get(("name_en", ru)) or self.index.get(("name_ru", en), [])
        ):
            for name in NAMES:
                record.values.pop(name, None)
            return rows
        return []

    def find(self, record: Record) -> Values | None:
        """None for a new row."""
        ru, en = (name_key(record.values.get(name, "")) for name in NAMES)
        column = "name_ru" if ru else "name_en"
        rows = self._candidates(record, ru, en)
        # Of «9x18» and «9×18», the one that is spelt as in the file.
        rows = [row for row in rows if fold(row[column]) == fold(record.values.get(column, ""))] or rows
        if len(rows) > 1:
            free = (row for row in rows if row["id"] not in self.taken)
            alike = next(
                (row for row in free if not _differences(self.reading.table, row, record.values)), None
            )
            if alike is None:
                raise ValidationError(
                    {column: _("Several rows of the catalogue have this name. Rename them first.")}
                )
            rows = [alike]
        first = self.taken.setdefault(rows[0]["id"] if rows else ru or en or record.place(), record)
        if first is not record:
            raise ValidationError(
                {column: _("The same name is already in %(row)s.") % {"row": first.place()}}
            )
        return rows[0] if rows else None


def _change(table: Table, before: Values | None, record: Record, defaults: Values) -> Change | None:
    values = _differences(table, before or defaults, record.values)
    if before and not values:
        return None
    for name, column in table.columns.items() if before is None else ():
        if name not in record.values and column.required:
            raise ValidationError({name: _("A new row needs this column.")})
    merged = (before or defaults) | values
    row = table.model(**{name: value for name, value in merged.items() if name not in table.links})
    row.clean()
    row.refold()
    return Change(row, before, values)


def _claim_unique(owners: dict[str, set[object]], change: Change) -> None:
    for name, used in owners.items():
        if change.before is None or name in change.values:
            if (value := getattr(change.row, name)) in used:
                raise ValidationError({name: _("Another row already has this value.")})
            used.add(value)


def plan_import(model: type[CatalogueRow], data: bytes) -> Plan:
    """Raises Unreadable for a file that cannot be read at all. Bad rows are listed in `errors`."""
    table = Table(model)
    reading = read_records(table, data)
    plan, matcher = Plan(table, list(reading.notes)), _Matcher(reading)
    defaults = {name: column.default() for name, column in table.columns.items()}
    unique = [name for name, column in table.columns.items() if column.field.unique]
    used = {name: set(model.objects.values_list(name, flat=True)) for name in unique}
    for record in reading.records:
        try:
            if change := _change(table, matcher.find(record), record, defaults):
                _claim_unique(used, change)
        except ValidationError as error:
            for name, causes in error.update_error_dict({}).items():
                cause = " ".join(ValidationError(causes).messages)
                reading.fail(record, NAMES[0] if name == NON_FIELD_ERRORS else name, cause)
            continue
        if change is None:
            plan.unchanged += 1
        else:
            (plan.changed if change.before else plan.added).append(change)
    plan.errors = [text for _record, text in sorted(reading.errors, key=lambda e: (e[0].sheet, e[0].number))]
    return plan


def _relink(plan: Plan, name: str) -> None:
    relation = plan.table.columns[name].field
    through = relation.remote_field.through
    own = relation.m2m_column_name()
    other = relation.m2m_reverse_name()
    ids = dict(relation.related_model.objects.values_list("key", "pk"))
    stale = [change.row.pk for change in plan.changed if name in change.values]
    for start in range(0, len(stale), BATCH):
        through.objects.filter(**{f"{own}__in": stale[start : start + BATCH]}).delete()
    links = [
        through(**{own: change.row.pk, other: ids[key]})
        for change in (*plan.added, *plan.changed)
        for key in change.values.get(name, ())
    ]
    through.objects.bulk_create(links, BATCH)


@transaction.atomic
def carry_out(plan: Plan) -> None:
    """For a plan without errors."""
    rows = plan.table.model.objects
    rows.bulk_create([change.row for change in plan.added], BATCH)
    touched = {name for change in plan.changed for name in change.values} - set(plan.table.links)
    FormerName.note([change.row for change in plan.changed])
    # An upsert, since bulk_update builds a CASE for every value and is many times slower.
    rows.bulk_create(
        [change.row for change in plan.changed],
        BATCH,
        update_conflicts=True,
        update_fields=[*touched, "folded"],
        unique_fields=["id"],
    )
    for name in plan.table.links:
        _relink(plan, name)
    renew_edition()
