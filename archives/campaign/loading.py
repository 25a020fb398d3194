"""Writing an export's rows in short transactions, each of which leaves every reference whole."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from graphlib import TopologicalSorter
from itertools import islice
from typing import Any, TypeVar

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from archives.campaign.journal import checked_entry
from archives.campaign.pictures import without_strays
from archives.campaign.removal import being_imported
from archives.campaign.scope import exported_tables, game_tables
from archives.checking import NewIds, fault
from archives.tables import Row, Table, columns, insert
from archives.zips import Reader
from campaigns.accounts.stand_ins import repointed
from campaigns.engine import Audience, Refusal
from campaigns.engine.search_index import passages_of
from campaigns.models import Bookmark, Campaign, Change, Entry, Passage, Upload, User

Value = TypeVar("Value")
ROWS_AT_ONCE = 500
LOST_FILE = "lost.webp"


def _game_table(change: Row) -> Table:
    if (model := game_tables().get(str(change.get("model")))) is None:
        raise fault("campaigns.Change.model")
    return model


def ids_in(reader: Reader) -> Iterator[tuple[Table, Any]]:
    for label, model in exported_tables().items():
        for row in reader.rows(label):
            yield (_game_table(row), row.get("row")) if model is Change else (model, row.get("id"))


def _in_order() -> list[Table]:
    """Each table after those that it must point at."""
    tables = list(exported_tables().values())
    needs = {
        model: [f.related_model for f in columns(model).values() if f.related_model in tables and not f.null]
        for model in tables
    }
    return list(TopologicalSorter(needs).static_order())


def _batches(values: Iterable[Value]) -> Iterator[list[Value]]:
    values = iter(values)
    while batch := list(islice(values, ROWS_AT_ONCE)):
        yield batch


class Loading:
    """Rows are checked between the transactions, which is when other writers get their turn."""

    def __init__(self, reader: Reader, ids: NewIds, campaign: Campaign, accounts: list[int]) -> None:
        self.reader, self.ids, self.campaign, self.accounts = reader, ids, campaign, accounts
        self.files = set(reader.uploads)
        self.revision = 0
        self._ahead: list[tuple[Table, str, Row]] = []  # references to rows that were not in yet

    @contextmanager
    def turn(self) -> Iterator[None]:
        with transaction.atomic():
            if not being_imported().filter(pk=self.campaign.pk).update(deleted=timezone.now()):
                raise Refusal(_("The import was interrupted. Send the file again."))
            yield

    def _local(self, target: Table, number: int) -> int:
        if target is Campaign:
            return self.campaign.pk
        if not 1 <= number <= len(self.accounts):
            raise fault("manifest.people")
        return self.accounts[number - 1]

    def _checked(self, model: Table, given: Any) -> Row:
        row = self.ids.checked(model, given, outside=(Campaign, User))
        if model is not Change and ".webp" in str(row):
            row = without_strays(row, self.files)
        if model is Upload and row["file"] not in self.files:
            row["file"] = LOST_FILE  # never a way to another campaign's picture
        return checked_entry(row, self.ids.game) if model is Entry else row

    def _change(self, given: Row) -> Row:
        """Undo writes these states as they are, so they pass the same checks as live rows."""
        change = self._checked(Change, given)
        for side in ("before", "after"):
            if change[side] is not None:
                change[side] = self._checked(_game_table(given), given[side])
                if change[side]["id"] != change["row"]:
                    raise fault(f"campaigns.Change.{side}")
        for name, cut in (change["cuts"] or {}).items():  # a text spliced by undo would pass no check
            before, after = ((change[side] or {}).get(name) for side in ("before", "after"))
            if any(cut) and before != after and hasattr(columns(_game_table(given)).get(name), "shape"):
                raise fault("campaigns.Change.cuts")
        return change

    def _rows(self, model: Table, unwritten: list[Table]) -> Iterator[Row]:
        ahead = [name for name, field in columns(model).items() if field.related_model in unwritten]
        for given in self.reader.rows(model._meta.label_lower):
            row = self._change(given) if model is Change else self._checked(model, given)
            row = repointed(model, row, self._local)
            if later := {name: row[name] for name in ahead if row[name] is not None}:
                self._ahead.append((model, row["id"], later))
            yield row | dict.fromkeys(later)

    def _write_entries(self, rows: list[Row]) -> None:
        passages = [passage for row in rows for passage in passages_of(Entry(**row))]
        readers = [
            {"entry_id": row["id"], "user_id": user}
            for row in rows
            for user in Audience.of(row["lines"]).users
        ]
        self.revision = max(self.revision, *(max(row["number"], row["applied"] or 0) for row in rows))
        if self.revision > 2**53:
            raise fault("campaigns.Entry.number")
        with self.turn():
            insert(Entry, rows)
            insert(Entry.readers.through, readers)
            Passage.objects.bulk_create(passages)

    def run(self, report: Callable[[int], object]) -> None:
        order, written = _in_order(), 0
        total = sum(self.reader.tables.get(label, 0) for label in exported_tables())
        for position, model in enumerate(order):
            for rows in _batches(self._rows(model, order[position:])):
                if model is Entry:
                    self._write_entries(rows)
                else:
                    with self.turn():
                        insert(model, rows)
                written += len(rows)
                report(100 * written // max(total, written))
        for references in _batches(self._ahead):
            with self.turn():
                for model, key, values in references:
                    model._base_manager.filter(pk=key).update(**values)
        if draft := self.reader.manifest.get("draft"):
            row = repointed(Bookmark, self._checked(Bookmark, draft), self._local)
            insert(Bookmark, [{**row, "user_id": self.accounts[0]}])
