"""The API's routes that only Horror has: parries, explosives, jams and stances."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from ninja import Router
from pydantic import Field

from campaigns.api.base import In, Invalid, Outcome, answers, intent_of, viewer_of
from campaigns.api.deeds import Deed, RollRequest
from campaigns.engine.perform import Done
from characters.api.routes import CHARACTER, acted, finished_figure
from characters.horror.figure import HorrorFigure
from characters.selectors import of_game
from combat.api.routes import WeaponChoice
from combat.horror.actions import attacks, moves, throws, weapons
from combat.horror.api import throw_form

GRENADE = f"{CHARACTER}/grenades/{{slug:grenade_id}}"

router = Router(tags=["horror"])
_acted = partial(acted, game="horror")


class Parry(In):
    parry: bool = Field(description="False takes the blow.")


class ParryOrder(In):
    order: str = Field(description="From the sheet's `parry_orders`.")


class Stance(In):
    gait: str = Field(description="From the sheet's `gaits`.")


class Aim(RollRequest):
    x: int | None = Field(None, description="On a grid. Without one, the sheet's options say how far.")
    y: int | None = None


class Explosive(Aim):
    weapon: str = Field(description="From the sheet's `explosives`.")


def _thrown(
    request: HttpRequest, slug: str, character_id: str, body: Aim, run: Callable[..., Done[Any]], back: bool
) -> Outcome:
    viewer = viewer_of(request, slug)
    form = throw_form(viewer, of_game(finished_figure(viewer, character_id), HorrorFigure), back=back)
    if "x" not in form.fields and (body.x, body.y) != (None, None):
        raise Invalid(("x", _("There is no grid here. Give the distance in the options.")))
    deed = Deed(form, lambda intent: run(intent, character_id=character_id, aim=form.aim()))
    return deed.perform(intent_of(request, viewer), body, x=body.x, y=body.y)


@router.post(f"{CHARACTER}/blows/{{slug:blow_id}}", response=answers(Outcome))
def answer_blow(request: HttpRequest, slug: str, character_id: str, blow_id: str, body: Parry) -> Outcome:
    return _acted(request, slug, character_id, attacks.answer_blow, blow_id=blow_id, parry=body.parry)


@router.post(f"{CHARACTER}/parry-order", response=answers(Outcome))
def order_parry(request: HttpRequest, slug: str, character_id: str, body: ParryOrder) -> Outcome:
    return _acted(request, slug, character_id, attacks.order_parry, wish=body.order)


@router.post(f"{CHARACTER}/stance", response=answers(Outcome))
def change_stance(request: HttpRequest, slug: str, character_id: str, body: Stance) -> Outcome:
    """On the spot; or a move, where there is no grid."""
    return _acted(request, slug, character_id, moves.move, gait=body.gait)


@router.post(f"{CHARACTER}/clean", response=answers(Outcome))
def clean_weapon(request: HttpRequest, slug: str, character_id: str, body: WeaponChoice) -> Outcome:
    return _acted(request, slug, character_id, weapons.clean, weapon_key=body.weapon)


@router.post(f"{CHARACTER}/explosives", response=answers(Outcome))
def throw_explosive(request: HttpRequest, slug: str, character_id: str, body: Explosive) -> Outcome:
    return _thrown(request, slug, character_id, body, partial(throws.throw, weapon_key=body.weapon), False)


@router.post(f"{GRENADE}/throw-back", response=answers(Outcome))
def throw_back(request: HttpRequest, slug: str, character_id: str, grenade_id: str, body: Aim) -> Outcome:
    return _thrown(request, slug, character_id, body, partial(throws.throw_back, grenade_id=grenade_id), True)


@router.post(f"{GRENADE}/set-off", response=answers(Outcome))
def set_off(request: HttpRequest, slug: str, character_id: str, grenade_id: str) -> Outcome:
    return _acted(request, slug, character_id, throws.set_off, grenade_id=grenade_id)
