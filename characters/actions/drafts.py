"""What guided creation does in any game. These are steps of each game's own actions."""

from collections.abc import Mapping
from enum import IntEnum
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.words import listed, phrase
from characters import veterans
from characters.actions.roster import new_character
from characters.figure import Figure
from characters.game import game_of
from characters.models import Character, Status
from characters.selectors import kept_figure
from characters.sheet_fields import Value


def new_draft(act: Act, name: str) -> Character:
    character = new_character(act, name=name, owner=act.author, status=Status.DRAFT)
    act.say(phrase(_("New draft: %(who)s"), who=character), character.keepers)
    return character


def take_step(figure: Figure, step: IntEnum, *, completes: bool) -> None:
    if figure.character.status != Status.DRAFT:
        raise Refusal(_("This character is no longer a draft."))
    if veterans.is_veteran(figure):
        raise Refusal(_("This character has a past, and is corrected on the sheet."))
    draft: Any = veterans.progress_of(figure)
    if draft.reached < step:
        raise Refusal(_("Finish the earlier steps first."))
    if completes and draft.reached == step < max(type(step)):
        draft.reached += 1
        draft.save()


def fill_in(act: Act, figure: Figure, values: Mapping[str, Value]) -> None:
    fields = game_of(act.viewer).sheet_fields(act.viewer, figure)
    for key, value in values.items():
        fields[key].write(figure, value)
    labels = listed([field.label for key, field in fields.items() if key in values])
    act.say(phrase(_("%(who)s, filled in: %(what)s"), who=figure, what=labels), figure.character.keepers)


@action("characters.resubmit")
def resubmit(act: Act, *, character_id: str) -> None:
    """A veteran goes back to the GM just as its sheet stands."""
    figure = kept_figure(act.viewer, character_id)
    if figure.character.status != Status.DRAFT:
        raise Refusal(_("This character is no longer a draft."))
    if not veterans.is_veteran(figure):
        raise Refusal(_("Finish the earlier steps first."))
    hand_in(act, figure.character)


def hand_in(act: Act, character: Character) -> None:
    character.status = Status.SUBMITTED
    character.save()
    act.say(
        phrase(_("%(who)s is ready for the GM's approval"), who=character), character.keepers, tone="good"
    )
