"""What a correction would change, as the GM who asks may read it."""

from dataclasses import dataclass
from typing import Any

from campaigns.engine.correction import Consequence, Correction
from campaigns.engine.lines import Line, StoredLine, addressed, read_by
from campaigns.viewer import Viewer
from campaigns.words import Text


@dataclass(frozen=True)
class Difference:
    name: str
    was: list[Line]  # the lines that go
    now: list[Line]  # and those that come
    reason: Text  # why it cannot happen any more


@dataclass(frozen=True)
class Outcome:
    lines: list[Line]
    different: list[Difference]
    dropped: list[Difference]


def _read(viewer: Viewer, lines: list[StoredLine]) -> list[Line]:
    return read_by(viewer, addressed(lines, viewer.campaign.get_absolute_url()))


def _name(viewer: Viewer, consequence: Consequence) -> str:
    told = [line for line in _read(viewer, consequence.told) if not line.detail]
    return next((line.text for line in told if line.tone != "warn"), told[0].text if told else "…")


def _difference(viewer: Viewer, consequence: Consequence) -> Difference:
    before = _read(viewer, consequence.told)
    after = _read(viewer, consequence.run.lines) if consequence.run else before
    was, now = (
        [line for line in one if line not in other] for one, other in ((before, after), (after, before))
    )
    if not all(line.detail for line in (*was, *now)):
        was, now = ([line for line in lines if not line.detail] for lines in (was, now))
    return Difference(_name(viewer, consequence), was, now, consequence.reason)


def outcome_for(viewer: Viewer, correction: Correction) -> Outcome:
    assert correction.changed.run is not None
    return Outcome(
        [line for line in _read(viewer, correction.changed.run.lines) if not line.detail],
        [_difference(viewer, each) for each in correction.different],
        [_difference(viewer, each) for each in correction.dropped],
    )


def new_dice_for(viewer: Viewer, correction: Correction) -> list[dict[str, Any]]:
    """As slots, keyed as `work_out` takes them back. A later entry's are labelled with its name."""
    slots = correction.changed.new_dice
    for each in correction.later:
        name = _name(viewer, each)
        for slot in each.new_dice:
            label = {language: f"{name} · {text}" for language, text in slot["label"].items()}
            slots.append({**slot, "key": f"{each.entry.pk}/{slot['key']}", "label": label})
    return slots
