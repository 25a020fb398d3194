"""Running an entry's action again, as its author, with its dice and its rows' ids. Nothing is kept."""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, replace
from typing import Any

from django.db import IntegrityError, transaction
from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import follow_ups
from campaigns.engine.act import Act, Intent, Refusal
from campaigns.engine.ledger import Step, model_of, steps_of
from campaigns.engine.lines import StoredLine
from campaigns.engine.lock import recorded
from campaigns.engine.perform import KINDS, call_of, in_stored_order
from campaigns.memory.mirror import scratch
from campaigns.models import Entry, Role
from campaigns.models.ids import Ids
from campaigns.viewer import Viewer, viewer_for

Slot = dict[str, Any]


@dataclass(frozen=True)
class Rerun:
    steps: list[Step]
    lines: list[StoredLine]
    slots: list[Slot]  # all of them, however many
    call: dict[str, Any]
    noticed: bool


def rolled(entry: Entry) -> dict[str, int]:
    """Its dice, and the results that the GM set, by slot."""
    kept = {slot["key"]: slot["value"] for slot in entry.slots if slot["sides"] or slot["fixed"]}
    return kept or (entry.call or {}).get("dice", {})


def _author(gm: Viewer, entry: Entry, call: dict[str, Any]) -> Viewer:
    """In the role of that moment, even if they have left since."""
    was_gm = call.get("gm")
    if was_gm is None:  # an entry that did not record it
        seat = gm.campaign.memberships.filter(user_id=entry.actor_id).first()
        was_gm = seat is None or seat.role in (Role.GM, Role.CO_GM)
    now = viewer_for(gm.user, gm.campaign.slug)  # with the clock and the settings as they stand
    return replace(now, user=entry.actor, role=Role.GM if was_gm else Role.PLAYER)


def _ids(call: dict[str, Any], steps: list[Step]) -> Ids:
    made = (
        (model_of(key[0]).id_group(after), key[1]) for key, before, after in steps if after and not before
    )
    return Ids(call.get("ids", made))


def rerun(intent: Intent, entry: Entry, steps: list[Step], fixed: Mapping[str, int]) -> Rerun:
    """`steps` are what it did the first time. Any die that `fixed` lacks comes from the intent's."""
    assert entry.call is not None
    call = entry.call
    try:
        with transaction.atomic(), recorded(scratch(entry.campaign_id)) as recorder:
            recorder.ids = _ids(call, steps)
            viewer = _author(intent.viewer, entry, call)
            again = Intent(
                viewer,
                hidden=call["hidden"],
                fixed=fixed,
                dice=intent.dice,
                approved=bool(call.get("approved")),
                memo=call.get("memo", {}),
                objections=call.get("objections"),
            )
            act = Act(again, viewer, copy(entry))
            KINDS[entry.kind].function(act, **in_stored_order(call["arguments"]))
            follow_ups.run(act, recorder)
            transaction.set_rollback(True)
    except (Http404, IntegrityError) as error:
        raise Refusal(_("What it needed is no longer there.")) from error
    slots = act.dice.stored_slots()
    kept = call_of(act, recorder, call["arguments"])
    return Rerun(steps_of(recorder), act.lines, slots, kept, act.entry.noticed)
