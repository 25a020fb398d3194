"""What buttons and commands do. Each goes through the form and the action of a page."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django import forms
from django.http import Http404
from django.utils.translation import gettext as _

from campaigns.api.deeds import RollRequest
from campaigns.engine import Refusal
from campaigns.forms.talk import TalkForm
from characters.actions import items
from characters.api.routes import finished_figure
from characters.by_post import actions as by_post
from characters.by_post.forms import WriteForm
from chat.playing import fighting, sheets
from chat.playing.games import game_of
from chat.playing.notes import Answer, Asking, Note
from combat.actions import turns
from combat.targets import targets_for
from inventory.models import Carrying
from scenes.play import walking
from scenes.selectors import view_round
from scenes.table.offers import Spot
from scenes.table.selectors import nearest_stand
from story.sessions import actions as sessions
from story.sessions.selectors import upcoming


def _require_valid(form: forms.BaseForm) -> None:
    if not form.is_valid():
        raise Refusal("\n".join(str(error) for errors in form.errors.values() for error in errors))


def _asked(options: dict[str, Any]) -> RollRequest:
    return RollRequest(options=options, hidden=False, faces=[])


def talk(asking: Asking, *, text: str, speaker_id: str = "", to: str = "") -> str:
    """As the line under the journal does, with all its commands."""
    form = TalkForm(asking.viewer, {"text": text, "speaker_id": speaker_id, "to": to})
    _require_valid(form)
    return form.send(asking.intent).entry.pk


def publish(asking: Asking, *, text: str, speaker_id: str = "") -> str:
    form = WriteForm(asking.viewer, {"text": text, "speaker_id": speaker_id})
    _require_valid(form)
    intent = replace(asking.intent, hidden=form.cleaned_data["hidden"])
    return by_post.publish(intent, text=form.cleaned_data["text"], speaker_id=speaker_id).entry.pk


def sheet(asking: Asking, *, character_id: str) -> Note:
    return sheets.sheet_note(asking.viewer, finished_figure(asking.viewer, character_id))


def checks(asking: Asking, *, character_id: str) -> Note:
    figure = finished_figure(asking.viewer, character_id)
    return sheets.checks_note(asking.viewer, figure, sheets.checks_of(asking.viewer, figure))


def check(asking: Asking, *, character_id: str, key: str, options: dict[str, Any] | None = None) -> str:
    viewer = asking.viewer
    deed = game_of(viewer).sheets.check(viewer, finished_figure(viewer, character_id), key)
    return deed.perform(asking.intent, _asked(options or {})).entry.id


def answer_roll(asking: Asking, *, call_id: str) -> str:
    hidden = by_post.open_call(asking.viewer, call_id).hidden
    return by_post.answer_roll(replace(asking.intent, hidden=hidden), call_id=call_id).entry.pk


def _armed(asking: Asking, character_id: str, weapon_key: str) -> tuple[Any, Any]:
    figure = finished_figure(asking.viewer, character_id)
    for weapon in game_of(asking.viewer).attacks.weapons(figure):
        if weapon.key == weapon_key:
            return figure, weapon
    raise Refusal(_("The sheet has no such weapon."))


def weapons(asking: Asking, *, character_id: str) -> Note:
    return fighting.weapons_note(asking.viewer, finished_figure(asking.viewer, character_id))


def wield(asking: Asking, *, character_id: str, weapon_key: str) -> str:
    done = items.place_item(
        asking.intent, character_id=character_id, item_id=weapon_key, place=Carrying.WIELDED
    )
    return done.entry.pk


def targets(asking: Asking, *, character_id: str, weapon_key: str, way: int) -> Note:
    figure, weapon = _armed(asking, character_id, weapon_key)
    for chosen in game_of(asking.viewer).ways(weapon)[way : way + 1]:
        return fighting.targets_note(asking.viewer, figure, weapon, chosen)
    raise Http404


def attack(
    asking: Asking, *, character_id: str, weapon_key: str, target_id: str, options: dict[str, Any]
) -> str:
    viewer, (figure, weapon) = asking.viewer, _armed(asking, character_id, weapon_key)
    view = view_round(viewer, character_id)
    cards = [target.card for target in targets_for(viewer, figure, view)]
    deed = game_of(viewer).attacks.attack(viewer, figure, weapon, cards, view)
    return deed.perform(asking.intent, _asked(options), target=target_id).entry.id


def approach(asking: Asking, *, character_id: str, target_id: str) -> str:
    """With no board to look at, the way is the site's to find."""
    viewer = asking.viewer
    figure, view = finished_figure(viewer, character_id), view_round(viewer, character_id)
    if view is None or view.between(character_id, target_id) is None:
        raise Refusal(_("The target is not in sight."))
    cell = nearest_stand(Spot(viewer, view, figure, view.pieces[target_id].cell), figure)
    return walking.move(asking.intent, character_id=character_id, x=cell[0], y=cell[1]).entry.pk


def end_turn(asking: Asking, *, character_id: str, round: int) -> str:
    return turns.end_turn(asking.intent, character_id=character_id, round=round).entry.pk


def attend(asking: Asking, *, number: int, minute: int, reply: str) -> str:
    if upcoming(asking.viewer).own_answer == reply:
        raise Refusal(_("That is your answer already."))
    return sessions.answer(asking.intent, number=number, minute=minute, reply=reply).entry.pk


_SHARED: tuple[Callable[..., Answer], ...] = (
    *(talk, publish, sheet, checks, check, answer_roll),
    *(weapons, wield, targets, attack, approach, end_turn, attend),
)
CHANGEABLE = {"attend"}  # an answer may be changed and changed back, so its buttons act more than once


def deed_named(asking: Asking, name: str) -> Callable[..., Answer]:
    """Buttons store these names."""
    return {**{deed.__name__: deed for deed in _SHARED}, **game_of(asking.viewer).deeds}[name]
