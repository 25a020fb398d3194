"""Running an action: lock, authorise, run, record, notify."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from django.db import transaction
from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaigns.database import sql
from campaigns.engine import approval, follow_ups, search_index
from campaigns.engine.act import Act, Intent, Refusal
from campaigns.engine.ledger import as_change, steps_of
from campaigns.engine.lines import EVERYONE, Audience, only
from campaigns.engine.lock import locked, recorded
from campaigns.engine.repeats import made_by, repeated, token_of
from campaigns.models import Entry
from campaigns.models.tracked import Recorder, as_json
from campaigns.registry import Keyed
from campaigns.selectors import records
from campaigns.updates import live, relay
from campaigns.viewer import viewer_for

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")

MOST_SLOTS = 200  # an amendment form for a thousand dice would help nobody


@dataclass(frozen=True)
class Done(Generic[Value]):
    entry: Entry
    value: Value | None  # what the action returned; None when the request was a repeat, or waits for the GM


@dataclass(frozen=True)
class Kind:
    name: str
    function: Callable[..., Any]  # takes an `Act`
    run: Callable[..., Done[Any]]  # takes an `Intent`
    replayed: bool
    runs_again: bool  # in a replay, or when its own dice are changed

    def __str__(self) -> str:
        return f"an action of {self.function.__module__}"


KINDS = Keyed[Kind](lambda kind: kind.name)


def action(
    kind: str,
    *,
    gm_only: bool = False,
    amendable: bool = False,
    undoable: bool = True,
    free: bool = False,
    replayed: bool = True,
) -> Callable[
    [Callable[Concatenate[Act, Arguments], Value]], Callable[Concatenate[Intent, Arguments], Done[Value]]
]:
    """Make `function(act, *, ...)` an action, called as `function(intent, ...)`.

    Arguments are keywords with JSON values: ids, not rows, since rows must be read under the lock.
    The entry keeps them, so that the GM can change its dice, and so that it can be `replayed` when they
    change an earlier entry's. Talk, notes and whatever names a file are not; only `amendable` ones keep them.
    Where the GM approves each action, a player's amendable one waits as a request, unless it is `free`.
    `kind` is stored in the journal and never changes.
    """

    def decorate(
        function: Callable[Concatenate[Act, Arguments], Value],
    ) -> Callable[Concatenate[Intent, Arguments], Done[Value]]:
        runs_again = (replayed or amendable) and undoable

        @wraps(function)
        def run(intent: Intent, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Done[Value]:
            arguments = as_json(kwargs)  # a copy, which the action cannot change
            if amendable or runs_again:
                kwargs = in_stored_order(kwargs)
            with transaction.atomic(), locked(intent.viewer.campaign) as (number, recorder):
                act = _begin(intent, number, kind, gm_only, token_of(intent, kind, arguments))
                if earlier := repeated(act.entry):
                    transaction.set_rollback(True)
                    return Done(earlier, None)
                if amendable and not free and approval.is_needed(act, arguments):
                    with recorded(None):
                        approval.ask(act, arguments, lambda trial: function(trial, *args, **kwargs))
                    _finish(act, recorder, undoable=False)
                    return Done(act.entry, None)
                watching = [watch(act) for watch in follow_ups.WATCHERS]
                value = function(act, *args, **kwargs)
                if undoable:
                    follow_ups.run(act, recorder)
                for look_again in watching:
                    look_again()
                if runs_again and (act.dice.slots or recorder.before):
                    act.entry.call = call_of(act, recorder, arguments)
                    act.entry.slots = shown_slots(act.dice.stored_slots())
                _finish(act, recorder, undoable)
                if intent.preview:
                    transaction.set_rollback(True)
                return Done(act.entry, value)

        KINDS.add(Kind(kind, function, run, replayed and undoable, runs_again))
        return run

    return decorate


def in_stored_order(value: Any) -> Any:
    """With keys as PostgreSQL gives them back, so that a first run and a replay meet them in one order."""
    if isinstance(value, dict):
        keys = sorted(value, key=lambda key: (len(text := str(key).encode()), text))
        return {key: in_stored_order(value[key]) for key in keys}
    return [in_stored_order(each) for each in value] if isinstance(value, list) else value


def shown_slots(slots: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return slots if len(slots) <= MOST_SLOTS else []


def call_of(act: Act, recorder: Recorder, arguments: dict[str, Any]) -> dict[str, Any]:
    """All that `campaigns.engine.rerun` needs besides the entry's slots."""
    intent, slots = act.intent, act.dice.slots
    where_any = {
        "ids": recorder.ids.stored({key for _model, key in recorder.after}),
        "dice": {s.key: s.value for s in slots if s.sides or s.fixed} if len(slots) > MOST_SLOTS else {},
        "approved": intent.approved,
        "memo": dict(intent.memo),
    }
    always = {
        "arguments": arguments,
        "hidden": intent.hidden,
        "gm": act.viewer.is_gm,
        "objections": act.objections,
    }
    return always | {name: value for name, value in where_any.items() if value}


def _begin(intent: Intent, number: int, kind: str, gm_only: bool, token: str) -> Act:
    # The role may have changed while this request waited for the lock.
    viewer = viewer_for(intent.viewer.user, intent.viewer.campaign.slug)
    if not viewer.plays or (gm_only and not viewer.is_gm):
        raise Http404
    if (intent.faces or intent.fixed or intent.preview) and not viewer.is_gm:
        raise Refusal(_("Only the GM may set dice."))
    return Act(
        intent,
        viewer,
        Entry(campaign=viewer.campaign, number=number, kind=kind, actor=viewer.user, token=token),
    )


def _finish(act: Act, recorder: Recorder, undoable: bool) -> None:
    entry, audience = act.entry, Audience.of(act.lines)
    changes = [as_change(entry, step) for step in steps_of(recorder)]
    entry.lines, entry.for_players, entry.for_gm = (
        act.lines,
        audience.players,
        audience.gm and (audience.has_players or not entry.aside),  # the GM reads whatever a player does
    )
    stirred = only(*act.stirred) if changes else Audience()
    entry.for_room = audience.room or stirred.room or None
    entry.noticed = audience.players or (entry.noticed and bool(changes))
    if undoable and (changes or act.dice.slots):
        entry.applied = entry.number
    sql.insert([entry])
    search_index.index(entry)
    if recorder.mirror:
        records.keep_new(recorder.mirror, entry, act.campaign)
    if undoable:
        sql.insert(changes)
    if audience.users:
        entry.readers.add(*audience.users)
    if unread := stirred.users - audience.users if not entry.noticed else ():
        entry.stirred.add(*unread)
    notice = live.Notice(
        entry.campaign_id, entry.pk, frozenset(recorder.topics | {"journal"}), entry.actor_id
    )
    told = EVERYONE if entry.noticed else audience | stirred
    step = recorder.mirror.step() if recorder.mirror else None
    relay.notify(notice, players=told.players, gm=told.gm, users=told.users, step=step)


def done_before(intent: Intent) -> Done[None] | None:
    """What an earlier request with this token did, for a repeat that no longer gets as far as its action."""
    entry = made_by(intent)
    return Done(entry, None) if entry else None
