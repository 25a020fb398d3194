"""Where the GM approves each action, a player's is tried, rolled back, and kept as a request."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from enum import Enum
from typing import Any

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from campaigns.engine.act import Act, Refusal
from campaigns.engine.lines import gm_and
from campaigns.models import Request
from campaigns.registry import Registry
from campaigns.words import in_every_language, listed
from rules.dice import RandomDice

MOST_WAITING = 10  # for one player
EXEMPTIONS = Registry[Callable[[Act, dict[str, Any]], bool]]()  # each is given an action and its arguments


class TriedDice(RandomDice):
    """The dice of the trial run, so that the GM gets what they approved. Any further die is rolled."""

    def __init__(self, rolled: Iterable[Sequence[int]]) -> None:
        super().__init__()
        self._left = deque(rolled)

    def roll(self, sides: int, purpose: Enum) -> int:
        if self._left and self._left[0][0] == sides:
            return self._left.popleft()[1]
        return super().roll(sides, purpose)


def is_needed(act: Act, arguments: dict[str, Any]) -> bool:
    asks = act.settings.gm_approves and not act.viewer.is_gm and not act.intent.approved
    return asks and not any(exempt(act, arguments) for exempt in EXEMPTIONS)


def ask(act: Act, arguments: dict[str, Any], run: Callable[[Act], object]) -> None:
    """What the rules refuse is refused at once, so that the GM is only asked about the possible."""
    kind, waiting = act.entry.kind, list(act.campaign.requests.filter(user=act.author))
    if any((other.kind, other.arguments) == (kind, arguments) for other in waiting):
        raise Refusal(_("This is already waiting for the GM."))
    if len(waiting) >= MOST_WAITING:
        raise Refusal(_("Too many of your actions are waiting for the GM. Withdraw one first."))
    trial = Act(act.intent, act.viewer, copy(act.entry))
    with transaction.atomic():
        run(trial)
        title = in_every_language(listed([trial.title or _("Action")]))
        transaction.set_rollback(True)
    Request.objects.create(
        campaign=act.campaign,
        user=act.author,
        kind=kind,
        arguments=arguments,
        hidden=act.intent.hidden,
        dice=[[slot.sides, slot.value] for slot in trial.dice.slots if slot.sides],
        lines=trial.lines,
        title=title,
        memo=trial.memo,
    )
    act.entry.kind = "campaigns.ask"
    act.say(_("The action waits for the GM's approval."), gm_and(act.author.pk), tone="warn")
