"""Writing a correction into the journal, and swapping it for the past that it replaced.

The changed entry is struck out, and its successor takes its place in time. A later entry that was replayed is
rewritten where it stands, so nothing is announced twice; its other version is an entry that nobody can read.
The correction's `swaps` name them all: "replaced" is the pair [entry, successor], "dropped" are the entries
that could not happen any more, and "versions" are pairs [entry, its other version].
"""

from copy import copy

from django.utils.translation import gettext_lazy as _

from campaigns.engine import history, retelling, veils
from campaigns.engine.act import Act, Refusal
from campaigns.engine.correction import Consequence, Correction
from campaigns.engine.ledger import Conflict, Ledger, as_change
from campaigns.engine.lines import Audience, StoredLine
from campaigns.engine.lock import next_revision
from campaigns.engine.perform import shown_slots
from campaigns.models import Change, Entry
from campaigns.selectors.records import CORRECTION

BUILT_ON = _("Later actions build on this change. Undo them first, or change the dice again.")


def successor_of(act: Act, entry: Entry) -> Entry:
    """Empty as yet, and just before the correction's own entry."""
    number, act.entry.number = act.entry.number, next_revision(act.campaign)
    assert entry.call is not None
    return Entry.objects.create(
        campaign=act.campaign,
        number=number,
        kind=entry.kind,
        actor=entry.actor,
        call={**entry.call, "objections": None},
        applied=entry.applied,
        withdrawn_by_id=entry.withdrawn_by_id,
    )


def _rewrite(entry: Entry, lines: list[StoredLine]) -> None:
    """It loses no readers, since it may be their cursor."""
    audience = Audience.of(lines)
    entry.lines = veils.veiled(lines) if entry.withdrawn_by_id else lines
    entry.for_players |= audience.players
    entry.for_gm |= audience.gm
    entry.for_room = entry.for_room or audience.room or None
    entry.noticed |= audience.players
    entry.save()
    entry.readers.add(*audience.users)
    veils.save_lines([entry])


def _unreadable(lines: list[StoredLine]) -> list[StoredLine]:
    return [veils.narrowed(line, Audience()) for line in veils.unveiled(lines)]


def _fill(entry: Entry, outcome: Consequence, revised: bool) -> None:
    Change.objects.bulk_create([as_change(entry, step) for step in outcome.steps or ()])
    if run := outcome.run:
        tagged = revised or "revised" in (entry.call or ())
        entry.call, entry.slots = run.call | ({"revised": True} if tagged else {}), shown_slots(run.slots)
        entry.noticed |= run.noticed
        _rewrite(entry, run.lines)


def _set_aside(act: Act, entry: Entry) -> Entry:
    earlier = Entry.objects.create(
        campaign=act.campaign,
        number=next_revision(act.campaign),
        kind=entry.kind,
        actor_id=entry.actor_id,
        lines=_unreadable(entry.lines),
        call=entry.call,
        slots=entry.slots,
        undone_by_id=act.entry.pk,
    )
    entry.changes.update(entry=earlier)
    return earlier


def record(act: Act, correction: Correction, successor: Entry) -> list[Entry]:
    """Returns the replaced entry and the dropped ones, as they now read. The correction keeps its own."""
    _fill(successor, correction.changed, revised=True)
    versions = []
    for outcome in correction.later:
        if outcome.steps is not None:
            entry = copy(outcome.entry)
            versions.append([entry.pk, _set_aside(act, entry).pk])
            _fill(entry, outcome, outcome.reads_differently)
    gone = [correction.changed, *correction.dropped]
    replaced, *dropped = struck = [copy(outcome.entry) for outcome in gone]
    retelling.strike_out(act, struck, {outcome.entry.pk: outcome.earlier for outcome in gone}, act.entry)
    act.entry.noticed |= successor.noticed or any(outcome.entry.noticed for outcome in correction.later)
    act.entry.swaps = {
        "replaced": [replaced.pk, successor.pk],
        "dropped": [entry.pk for entry in dropped],
        "versions": versions,
    }
    return struck


def _named_by(correction: Entry) -> set[str]:
    swaps = correction.swaps or {"replaced": [], "dropped": [], "versions": []}
    return {*swaps["replaced"], *swaps["dropped"], *(key for pair in swaps["versions"] for key in pair)}


def _exchange(entry: Entry, other: Entry) -> None:
    own = list(entry.changes.values_list("pk", flat=True))
    other.changes.update(entry=entry)
    Change.objects.filter(pk__in=own).update(entry=other)
    lines, other.lines = veils.unveiled(other.lines), _unreadable(entry.lines)
    entry.call, entry.slots, other.call, other.slots = other.call, other.slots, entry.call, entry.slots
    other.save()
    _rewrite(entry, lines)


def swap(act: Act, correction: Entry, *, forward: bool) -> None:
    """Undo a correction, or redo it. What has happened since must fit either past."""
    keys, entries = _named_by(correction), act.campaign.entries
    found = entries.in_bulk(keys)
    newer = entries.filter(kind=CORRECTION, number__gt=correction.number, undone_by=None)
    if correction.swaps is None or len(found) < len(keys) or any(keys & _named_by(each) for each in newer):
        raise Refusal(BUILT_ON)
    replaced, successor = (found[key] for key in correction.swaps["replaced"])
    dropped = [found[key] for key in correction.swaps["dropped"]]
    versions = [(found[own], found[other]) for own, other in correction.swaps["versions"]]
    going, coming = ([replaced, *dropped], [successor]) if forward else ([successor], [replaced, *dropped])
    stands = all(e.applied and not e.undone_by_id for e in (*going, *(entry for entry, _other in versions)))
    if (
        not stands
        or any(e.undone_by_id != correction.pk for e in coming)
        or history.is_out_of_reach(going[0])
    ):
        raise Refusal(BUILT_ON)
    ledger = Ledger(act.recorder)
    try:
        steps = ledger.move([*reversed(history.standing_after(going[0])), going[0]], forward=False)
        if coming[0].applied != going[0].applied:  # it has been undone and redone meanwhile
            for entry in coming:
                entry.applied = going[0].applied if entry is coming[0] else next_revision(act.campaign)
                entry.save(update_fields=["applied"])
        for entry, other in versions:
            _exchange(entry, other)
        retelling.strike_out(act, going, steps, correction)
        retelling.bring_back(act, coming)
        ledger.move([coming[0], *history.standing_after(coming[0])], forward=True)
        ledger.flush()
    except Conflict:
        raise Refusal(BUILT_ON) from None
