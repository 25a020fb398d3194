"""What guided creation does in any game. These are steps of each game's own actions."""

from collections.abc import Mapping
from enum import IntEnum
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal
from campaigns.words import listed, phrase
from characters.actions.roster import new_character
from characters.figure import Figure
from characters.models import Character, Status
from characters.sheet_fields import Value


def new_draft(act: Act, name: str) -> Character:
    character = new_character(act, name=name, owner=act.author, status=Status.DRAFT)
    act.say(phrase(_("New draft: %(who)s"), who=character), character.keepers)
    return character


def take_step(figure: Figure, progress: str, step: IntEnum, *, completes: bool) -> None:
    """`progress` names the character's row whose `reached` is the furthest step that is open."""
    if figure.character.status != Status.DRAFT:
        raise Refusal(_("This character is no longer a draft."))
    draft: Any = getattr(figure.character, progress)
    if draft.reached < step:
        raise Refusal(_("Finish the earlier steps first."))
    if completes and draft.reached == step < max(type(step)):
        draft.reached += 1
        draft.save()


def fill_in(act: Act, figure: Figure, values: Mapping[str, Value]) -> None:
    fields = figure.sheet_fields(act.viewer)
    for key, value in values.items():
        fields[key].write(figure, value)
    labels = listed([fields[key].label for key in values])
    act.say(phrase(_("%(who)s, filled in: %(what)s"), who=figure, what=labels), figure.character.keepers)


def hand_in(act: Act, character: Character) -> None:
    character.status = Status.SUBMITTED
    character.save()
    act.say(
        phrase(_("%(who)s is ready for the GM's approval"), who=character), character.keepers, tone="good"
    )
