"""Undo, redo and amend. Each is a new entry, and none rolls a die again."""

from collections.abc import Mapping
from copy import copy
from dataclasses import replace
from enum import StrEnum
from typing import Any

from django.db import transaction
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from campaigns.engine import GM, Act, Intent, Refusal, action, follow_ups, history, retelling, veils, versions
from campaigns.engine.correction import Correction, work_out
from campaigns.engine.ledger import Conflict, Ledger
from campaigns.engine.lock import next_revision, recorded
from campaigns.engine.perform import KINDS, Done
from campaigns.models import Change, Entry
from campaigns.selectors.journal import entry_for
from campaigns.selectors.records import CORRECTION, REPLACING, TALK
from campaigns.viewer import viewer_for
from campaigns.words import listed, phrase
from rules.explain import Named


class Reach(StrEnum):
    ALONE = "alone"
    DEPENDANTS = "dependants"  # with the later entries that build on it
    EVERYTHING = "everything"  # with every later entry


class Entangled(Refusal):
    def __init__(self) -> None:
        super().__init__(_("Later actions changed the same things. Rewind to this one instead."))


OUT_OF_REACH = phrase(
    _("Later actions build on this one, and a rewind goes back %(most)s actions at most."),
    most=history.MOST_REWOUND,
)


def _standing(act: Act, entry_id: str) -> Entry:
    entry = entry_for(act.viewer, entry_id)
    if entry.undone_by_id:
        raise Refusal(_("This is already undone."))
    if entry.applied is None and entry.kind != CORRECTION:
        raise Refusal(_("This entry changed nothing, so there is nothing to undo."))
    return entry


def _going_with(entry: Entry, reach: str) -> list[Entry]:
    """Oldest first."""
    if reach == Reach.ALONE:
        if next(history.dependants(entry), None):
            raise Entangled
        return [entry]
    if history.is_out_of_reach(entry):
        raise Refusal(OUT_OF_REACH)
    later = history.standing_after(entry).defer("call", "slots")
    if reach == Reach.DEPENDANTS:
        later = later.filter(pk__in=list(history.dependants(entry)))
    return [entry, *later]


def _leaves_loose_ends(act: Act) -> bool:
    """Rows moved out of order can make a state that no action would leave, such as a round that is over."""
    moved = act.recorder
    with transaction.atomic(), recorded(None) as trial:
        viewer = viewer_for(act.viewer.user, act.campaign.slug)
        follow_ups.put_right(Act(act.intent, viewer, copy(act.entry)), moved)
        transaction.set_rollback(True)
    return bool(trial.before)


def _contradicts_newer(act: Act, undone: Entry) -> bool:
    """Once its rows are back: what was done since the undo may have relied on their being as they were."""
    since = undone.undone_by.number if undone.undone_by else undone.number
    newer = history.standing_after(undone).filter(number__gt=since)
    if not newer.exists():
        return False
    moved = {key for _model, key in act.recorder.after}
    changes = Change.objects.filter(entry__in=newer.order_by(), row__in=moved).values_list("before", "after")
    relied = any(before == after for before, after in changes)
    return relied or _leaves_loose_ends(act)


@action("campaigns.undo", gm_only=True, undoable=False)
def undo(act: Act, *, entry_id: str, reach: str = Reach.ALONE) -> None:
    entry = _standing(act, entry_id)
    if entry.kind == CORRECTION:
        versions.swap(act, entry, forward=False)
        entries, steps = [entry], {}
    else:
        entries, ledger = _going_with(entry, reach), Ledger(act.recorder)
        try:
            steps = ledger.move(entries[::-1], forward=False)
            ledger.flush()
        except Conflict:
            raise Entangled from None
        if history.standing_after(entry)[len(entries) - 1 :].exists() and _leaves_loose_ends(act):
            raise Entangled
    retelling.strike_out(act, entries, steps, act.entry)
    retelling.retell(act, _("Undone: %(what)s"), entries)
    if len(entries) > 1:
        text = ngettext_lazy("%(count)s action undone", "%(count)s actions undone", len(entries))
        act.say(phrase(text, count=len(entries)), GM, tone="warn")


def _restore(act: Act, entries: list[Entry]) -> None:
    ledger = Ledger(act.recorder)
    try:
        ledger.move(entries, forward=True)
        ledger.flush()
        if _contradicts_newer(act, entries[0]):
            raise Conflict
    except Conflict:
        raise Refusal(_("Things have changed since it was undone. Undo the newer actions first.")) from None
    last = next_revision(act.campaign, len(entries))
    for back, restored in enumerate(reversed(entries)):
        restored.applied = last - back
    Entry.objects.bulk_update(entries, ["applied"], batch_size=100)


@action("campaigns.redo", gm_only=True, undoable=False)
def redo(act: Act, *, entry_id: str) -> None:
    """Bring back an undone entry, or all that one undo took back."""
    entry = entry_for(act.viewer, entry_id)
    if (entry.undone_by or entry).kind in REPLACING:
        raise Refusal(_("This was amended. Amend the newer entry instead."))
    entries = [entry] if entry.undone_by_id else list(entry.undid.defer("call", "slots").order_by("applied"))
    if entries and entries[0].kind == CORRECTION:
        versions.swap(act, entries[0], forward=True)
    elif entries and entries[0].applied:
        _restore(act, entries)
    else:
        raise Refusal(_("There is nothing to redo."))
    retelling.bring_back(act, entries)
    retelling.retell(act, _("Redone: %(what)s"), entries)


@action(CORRECTION, gm_only=True, undoable=False)
def _correct(act: Act, *, entry_id: str, values: dict[str, int | None]) -> tuple[Entry, Correction]:
    entry = _standing(act, entry_id)
    if entry.call is None or not entry.slots or entry.kind not in KINDS:
        raise Refusal(_("This entry has no dice or results to change."))
    if entry.withdrawn_by_id and entry.kind in TALK:
        raise Refusal(veils.TAKEN_BACK)
    successor = versions.successor_of(act, entry)
    correction = work_out(act.intent, Ledger(act.recorder), entry, successor, values)
    replaced, *dropped = versions.record(act, correction, successor)
    retelling.retell(act, _("Amended by the GM: %(what)s"), [replaced])
    for slot in entry.slots:
        if (new := values.get(slot["key"])) not in (None, slot["value"]):
            label = Named(slot["label"]["ru"], slot["label"]["en"])
            act.say(listed([label, f"{slot['value']:d} → {new:d}"], ": "), GM)
    retelling.retell(act, _("No longer happens: %(what)s"), dropped)
    if count := len(correction.different):
        act.say(phrase(_("Later actions that came out differently: %(count)s"), count=count), GM, tone="warn")
    return successor, correction


def amend(
    intent: Intent, *, entry_id: str, values: Mapping[str, int | None], seen: str | None = None
) -> Done[Any]:
    """Run an action again, as the game then stood, with some dice or results changed; then what followed.

    Dice not in `values` keep their faces. A result given as None is worked out afresh. Returns the entry's
    successor, and the `Correction` if nothing has been done yet: in a preview, or if it holds surprises and
    `seen`, where given, is not its digest.
    """
    with transaction.atomic():
        done = _correct(replace(intent, preview=False), entry_id=entry_id, values=dict(values))
        if done.value is None:
            return done
        successor, correction = done.value
        if intent.preview or (correction.surprises and seen not in (None, correction.digest)):
            transaction.set_rollback(True)
            return Done(successor, correction)
        return Done(successor, None)
