"""Changing health, and telling each audience as much of it as they may know."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import PLAYERS, Act, action
from campaigns.words import phrase, signed
from characters.actions.access import to_correct
from characters.actions.vitals import set_health
from characters.figure import Figure
from characters.game import game_of

LOWEST = -1_000_000


def unchanged(figure: Figure, what: object, value: object) -> str:
    return phrase(_("%(who)s: %(what)s is still %(value)s"), who=figure, what=what, value=value)


def tell_held(act: Act, figure: Figure, before: int) -> None:
    """After something that may have lowered the maximum."""
    if figure.health < before:
        text = phrase(
            _("%(who)s: health is held to the new maximum, %(most)s"), who=figure, most=figure.health
        )
        act.say(text, figure.character.insiders)


def tell_health(act: Act, figure: Figure, before: int) -> None:
    character = figure.character
    numbers = phrase(
        _("%(who)s: health %(change)s, now %(health)s/%(most)s"),
        who=figure,
        change=signed(figure.health - before),
        health=figure.health,
        most=figure.max_health,
    )
    if figure.health == before:
        numbers = unchanged(figure, _("health"), f"{before}/{figure.max_health}")
    hurt, change = figure.health < before, signed(figure.health - before) if figure.health != before else None
    act.say(numbers, character.insiders, tone="bad" if hurt else "good", gist=change)
    if character.is_npc:
        act.say(
            phrase("%(who)s: %(state)s", who=figure, state=figure.health_in_words),
            character.witnesses & PLAYERS,
        )
    tell_fall(act, figure, before)


def tell_fall(act: Act, figure: Figure, before: int) -> None:
    if figure.death_at < figure.health <= 0 < before:
        text = phrase(_("%(who)s loses consciousness"), who=figure)
        act.say(text, figure.character.witnesses, tone="bad")
    if figure.is_dying and before > figure.death_at:
        act.say(
            phrase(_("%(who)s falls. Death waits for the GM's word."), who=figure),
            figure.character.witnesses,
            tone="bad",
        )


def _put_health(act: Act, figure: Figure, value: int) -> None:
    before = figure.health
    set_health(figure, max(min(value, figure.max_health), LOWEST))
    tell_health(act, figure, before)


def adjust_health(act: Act, figure: Figure, change: int) -> None:
    if change < 0:
        game_of(act.viewer).on_damage(act, figure, -change)
    _put_health(act, figure, figure.health + change)


@action("characters.health", amendable=True)
def change_health(act: Act, *, character_id: str, value: int, relative: bool = True) -> None:
    """A figure that is not `relative` is a correction, and so no damage."""
    (adjust_health if relative else _put_health)(act, to_correct(act, character_id), value)
