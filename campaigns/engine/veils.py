"""Taking an entry's lines away from readers who have had them, and giving them back.

A veiled line keeps its former audience under "was". Those who lose every line get a stub in their place, so
that the entry is still a cursor to them.
"""

from collections.abc import Iterable, Sequence

from django.utils.translation import gettext_lazy as _

from campaigns.engine import search_index
from campaigns.engine.ledger import Step, batches, model_of
from campaigns.engine.lines import GM, Audience, StoredLine, stored_line
from campaigns.models import Entry
from campaigns.selectors import records

TAKEN_BACK = _("This was taken back.")
QUOTING = ("campaigns.undo", "campaigns.redo", "campaigns.correct")  # their lines name other entries


def changes_who_knows(steps: Iterable[Step]) -> bool:
    for (label, _key), before, after in steps:
        if model_of(label).secrecy_of(before or {}) != model_of(label).secrecy_of(after or {}):
            return True
    return False


def _settled(line: StoredLine) -> StoredLine:
    return {name: value for name, value in line.items() if name != "was"}


def unveiled(lines: Iterable[StoredLine]) -> list[StoredLine]:
    return [_settled(line) | {"to": line.get("was", line["to"])} for line in lines if "stub" not in line]


def narrowed(line: StoredLine, to: Audience) -> StoredLine:
    return {**line, "was": line["to"], "to": (Audience.of([line]) & to).stored()}


def veiled(lines: Iterable[StoredLine], *, is_talk: bool = False) -> list[StoredLine]:
    """The GM keeps what they could read; of talk, only the dice."""
    told = unveiled(lines)
    kept = [narrowed(line, GM if line["dice"] or not is_talk else Audience()) for line in told]
    had, has = Audience.of(told), Audience.of(kept)
    lost = Audience(had.players, had.gm and not has.gm, had.users)
    return [*kept, {**stored_line(TAKEN_BACK, lost), "stub": True}] if lost != Audience() else kept


def veil(entries: Sequence[Entry], *, is_talk: bool = False) -> None:
    """The later entries that quote them are veiled for good."""
    if not entries:
        return
    keys, first = {entry.pk for entry in entries}, min(entry.number for entry in entries)
    later = Entry.objects.filter(campaign_id=entries[0].campaign_id, kind__in=QUOTING, number__gt=first)
    quoting = [other for other in later if any(line.get("about") in keys for line in other.lines)]
    for entry in entries:
        entry.lines = veiled(entry.lines, is_talk=is_talk)
    for entry in quoting:
        entry.lines = [_settled(line) for line in veiled(entry.lines)]
    save_lines([*entries, *quoting])


def unveil(entries: Sequence[Entry]) -> None:
    changed = [entry for entry in entries if any("was" in line for line in entry.lines)]
    for entry in changed:
        entry.lines = unveiled(entry.lines)
    save_lines(changed)


def save_lines(entries: Sequence[Entry]) -> None:
    for batch in batches(entries):
        Entry.objects.bulk_update(batch, ["lines"], batch_size=100)
        search_index.index_again(batch)
    records.forget({entry.pk for entry in entries})
