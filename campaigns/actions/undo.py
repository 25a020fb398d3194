"""Undo, redo and amend. Each is a new entry, and none rolls a die again."""

from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum
from typing import Any

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Audience, Intent, Refusal, action, history
from campaigns.engine.perform import ACTIONS, Done, next_revision
from campaigns.models import Entry
from campaigns.selectors import records
from campaigns.selectors.journal import entry_for
from campaigns.words import Text, listed, phrase
from rules.explain import Named


class Reach(StrEnum):
    ALONE = "alone"
    DEPENDANTS = "dependants"  # with the later entries that build on it
    EVERYTHING = "everything"  # with every later entry


class Entangled(Refusal):
    def __init__(self) -> None:
        super().__init__(_("Later actions changed the same things. Rewind to this one instead."))


def _retell(act: Act, template: Text, entry: Entry) -> None:
    """Name an entry by its first line, separately for each audience, so that nobody learns more of it."""
    told = Audience()
    for line in entry.lines:
        to = Audience.of([line])
        new = Audience(to.players and not told.players, to.gm and not told.gm, to.users - told.users)
        if told.players:
            new = replace(new, users=frozenset())
        if new != Audience() and not line["detail"] and line["tone"] != "warn":
            act.say(phrase(template, what=Named(line["text"]["ru"], line["text"]["en"])), new, tone="warn")
            told |= to


def _take_back(act: Act, entry_id: str, reach: str) -> list[Entry]:
    entry = entry_for(act.viewer, entry_id)
    if entry.applied is None:
        raise Refusal(_("This entry changed nothing, so there is nothing to undo."))
    if entry.undone_by_id:
        raise Refusal(_("This is already undone."))
    later = list(history.standing_after(entry)) if reach == Reach.EVERYTHING else history.dependants(entry)
    if later and reach == Reach.ALONE:
        raise Entangled
    entries = [*reversed(later), entry]
    try:
        history.replay(entries, forward=False)
    except history.Conflict:
        raise Entangled from None
    for undone in entries:
        undone.undone_by_id = act.entry.pk
        act.entry.noticed |= undone.noticed
    Entry.objects.bulk_update(entries, ["undone_by"], batch_size=500)
    records.strike_out(entries, act.entry)
    return entries


@action("campaigns.undo", gm_only=True, undoable=False)
def undo(act: Act, *, entry_id: str, reach: str = Reach.ALONE) -> None:
    entries = _take_back(act, entry_id, reach)
    for entry in entries[-20:]:
        _retell(act, _("Undone: %(what)s"), entry)
    if len(entries) > 1:
        act.say(phrase(_("Actions undone: %(count)s"), count=len(entries)), GM, tone="warn")


@action("campaigns.redo", gm_only=True, undoable=False)
def redo(act: Act, *, entry_id: str) -> None:
    """Bring back an undone entry, or all that one undo took back."""
    entry = entry_for(act.viewer, entry_id)
    entries = [entry] if entry.undone_by_id else list(entry.undid.order_by("applied"))
    if not entries:
        raise Refusal(_("There is nothing to redo."))
    if any(undone.undone_by and undone.undone_by.kind == "campaigns.withdraw" for undone in entries):
        raise Refusal(_("This was amended. Amend the newer entry instead."))
    try:
        history.replay(entries, forward=True)
    except history.Conflict:
        raise Refusal(_("Things have changed since it was undone. Undo the newer actions first.")) from None
    for restored in entries:
        restored.undone_by, restored.applied = None, next_revision(act.campaign)
        restored.save(update_fields=["undone_by", "applied"])
        act.entry.noticed |= restored.noticed
    for restored in entries[:20]:
        _retell(act, _("Redone: %(what)s"), restored)


@action("campaigns.withdraw", gm_only=True, undoable=False)
def _withdraw(act: Act, *, entry_id: str, changes: list[dict[str, Any]]) -> None:
    [entry] = _take_back(act, entry_id, Reach.ALONE)
    _retell(act, _("Amended by the GM: %(what)s"), entry)
    for change in changes:
        label = Named(change["label"]["ru"], change["label"]["en"])
        act.say(listed([label, f"{change['old']:d} → {change['new']:d}"], ": "), GM)


def amend(intent: Intent, *, entry_id: str, values: Mapping[str, int | None]) -> Done[Any]:
    """Run an action again with some dice or results changed. The original stays, struck out.

    Dice not in `values` keep their faces. A result given as None is worked out afresh.
    """
    intent.viewer.require_gm()
    with transaction.atomic():
        entry = entry_for(intent.viewer, entry_id)
        if entry.call is None:
            raise Refusal(_("This entry has no dice or results to change."))
        kept = {slot["key"]: slot["value"] for slot in entry.slots if slot["sides"] or slot["fixed"]}
        fixed = {key: value for key, value in {**kept, **values}.items() if value is not None}
        changes = [
            {"label": slot["label"], "old": slot["value"], "new": fixed[slot["key"]]}
            for slot in entry.slots
            if fixed.get(slot["key"], slot["value"]) != slot["value"]
        ]
        _withdraw(replace(intent, preview=False), entry_id=entry_id, changes=changes)
        again = replace(intent, fixed=fixed, hidden=entry.call["hidden"], amends=entry)
        done = ACTIONS[entry.kind](again, **entry.call["arguments"])
        if intent.preview:
            transaction.set_rollback(True)
        return done
