"""Changing the past: one entry runs again with other dice, and what followed is worked out after it."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from campaigns.engine import history, veils
from campaigns.engine.act import Intent, Refusal
from campaigns.engine.history import Footprint
from campaigns.engine.ledger import Conflict, Ledger, Step
from campaigns.engine.lines import StoredLine
from campaigns.engine.perform import KINDS
from campaigns.engine.rerun import Rerun, Slot, rerun, rolled
from campaigns.models import Entry
from campaigns.models.tracked import Recorder, Row, RowKey
from campaigns.words import Text

MOST_REPLAYED = 50
MOST_TRIED = 100  # the next entries, which are replayed on the chance that they only read what changed


class TooFarBack(Refusal):
    def __init__(self) -> None:
        super().__init__(_("Too much has been built on this action to replay it all. Rewind to it instead."))


@dataclass(frozen=True)
class Consequence:
    """What becomes of an entry. With no `steps`, it cannot happen any more, for the `reason` given."""

    entry: Entry
    earlier: list[Step]
    steps: list[Step] | None
    run: Rerun | None = None  # none for an entry whose rows were carried over
    reason: Text = ""

    @property
    def told(self) -> list[StoredLine]:
        return veils.unveiled(self.entry.lines)

    @property
    def reads_differently(self) -> bool:
        return self.run is not None and self.run.lines != self.told

    @property
    def new_dice(self) -> list[Slot]:
        known = rolled(self.entry)
        return [s for s in self.run.slots if s["sides"] and s["key"] not in known] if self.run else []


@dataclass
class Correction:
    changed: Consequence
    later: list[Consequence] = field(default_factory=list)

    @property
    def dropped(self) -> list[Consequence]:
        return [each for each in self.later if each.steps is None]

    @property
    def different(self) -> list[Consequence]:
        return [each for each in self.later if each.reads_differently]

    @property
    def surprises(self) -> bool:
        return bool(self.dropped or self.different) or any(e.new_dice for e in (self.changed, *self.later))

    @property
    def digest(self) -> str:
        """The same for two corrections that read the same."""
        shown = [(each.entry.pk, each.run and each.run.lines) for each in (*self.different, *self.dropped)]
        own = self.changed.run and self.changed.run.lines
        return hashlib.sha256(json.dumps([own, shown], sort_keys=True).encode()).hexdigest()


class _Replay:
    """Goes forward through the game as it is now, remembering the rows that it first had otherwise."""

    def __init__(self, intent: Intent, ledger: Ledger, values: Mapping[str, int]) -> None:
        self.intent, self.ledger, self.values = intent, ledger, values
        self.first_time: dict[RowKey, Row | None] = {}

    def run(self, entry: Entry, steps: list[Step], fixed: Mapping[str, int]) -> Consequence:
        self.ledger.flush()
        try:
            again = rerun(self.intent, entry, steps, fixed)
        except Refusal as refusal:
            return Consequence(entry, steps, None, reason=refusal.message)
        return Consequence(entry, steps, again.steps, again)

    def take(self, consequence: Consequence) -> None:
        steps = consequence.steps or []
        self.ledger.put(steps)
        for key, before, _after in steps:
            self.first_time.setdefault(key, before)
        self.first_time.update((key, after) for key, _before, after in consequence.earlier)
        self.first_time = {key: row for key, row in self.first_time.items() if row != self.ledger.rows[key]}

    def follow(self, entry: Entry, steps: list[Step], tried: bool) -> Consequence | None:
        """Nothing for an entry that stays as it is."""
        if not self.first_time:
            return None
        changed = Footprint.of(Step(key, self.ledger.rows[key], row) for key, row in self.first_time.items())
        builds_on_it = changed.blocked_by(Footprint.of(steps))
        if entry.call is None or entry.kind not in KINDS or not KINDS[entry.kind].replayed:
            return self._carried_over(entry, steps, changed) if builds_on_it else None
        if not builds_on_it and not tried:
            return None
        own = f"{entry.pk}/"
        typed = {key.removeprefix(own): value for key, value in self.values.items() if key.startswith(own)}
        found = self.run(entry, steps, typed | rolled(entry))
        return found if builds_on_it or (not _is_as_before(found) and self._repeats(entry, steps)) else None

    def _repeats(self, entry: Entry, steps: list[Step]) -> bool:
        """Without the correction. If not, something else has changed it, such as the catalogue."""
        with transaction.atomic():
            first = Ledger(Recorder())
            first.put([Step(key, None, row) for key, row in self.first_time.items()])
            first.flush()
            same = _is_as_before(self.run(entry, steps, rolled(entry)))
            transaction.set_rollback(True)
        return same

    def _carried_over(self, entry: Entry, steps: list[Step], changed: Footprint) -> Consequence:
        """An entry that cannot run again stands if the correction left alone each value that it set."""
        own = Footprint.of(steps)
        merged = [_merged(step, self.ledger.rows[step.key]) for step in steps]
        if None in merged or changed.created & own.referred or changed.referred & own.deleted:
            reason = _("It cannot be played again, and it changed the same things.")
            return Consequence(entry, steps, None, reason=reason)
        return Consequence(entry, steps, list(filter(None, merged)))


def _is_as_before(found: Consequence) -> bool:
    def effect(steps: list[Step]) -> dict[RowKey, Row | None]:
        return {key: after for key, before, after in steps if before != after}

    return (
        found.steps is not None
        and effect(found.steps) == effect(found.earlier)
        and not found.reads_differently
    )


def _merged(step: Step, current: Row | None) -> Step | None:
    key, before, after = step
    if current == before:
        return step
    if not (current and before and after):
        return None
    own = {name: value for name, value in after.items() if value != before[name]}
    return Step(key, current, current | own) if all(current[name] == before[name] for name in own) else None


def work_out(
    intent: Intent, ledger: Ledger, entry: Entry, successor: Entry, values: Mapping[str, int | None]
) -> Correction:
    """Leaves the game as it comes out, and the journal as it was. `successor` is the entry's new self.

    `values` are by slot; those of a later entry's new dice begin with its id and a slash.
    """
    if history.is_out_of_reach(entry):
        raise TooFarBack
    later = list(history.standing_after(entry).select_related("actor"))
    fixed = {key: value for key, value in {**rolled(entry), **values}.items() if value is not None}
    replay = _Replay(intent, ledger, fixed)
    try:
        steps = ledger.move([*reversed(later), entry], forward=False)
        ledger.flush()
        again = rerun(intent, successor, steps[entry.pk], fixed)
        correction = Correction(Consequence(entry, steps[entry.pk], again.steps, again))
        replay.take(correction.changed)
        for number, other in enumerate(later):
            if consequence := replay.follow(other, steps[other.pk], number < MOST_TRIED):
                correction.later.append(consequence)
                replay.take(consequence)
            else:
                ledger.put(steps[other.pk])
            if len(correction.later) > MOST_REPLAYED:
                raise TooFarBack
        ledger.flush()
    except Conflict:
        raise TooFarBack from None
    return correction
