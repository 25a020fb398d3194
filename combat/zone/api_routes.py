"""The API's routes that only Zone has: bolts, and a stash's locks and traps."""

from functools import partial

from django.http import HttpRequest
from ninja import Router
from pydantic import Field

from campaigns.api.base import In, Outcome, answers
from characters.api.routes import CHARACTER, acted
from characters.zone.actions import guards
from scenes.api.offers import Cell
from scenes.zone import probing

router = Router(tags=["zone"])
_acted = partial(acted, game="zone")


class Guard(In):
    guard: str = Field(description="The pile's, so that a late request cannot spend a try on the next one.")


@router.post(f"{CHARACTER}/bolt", response=answers(Outcome))
def throw_bolt(request: HttpRequest, slug: str, character_id: str, body: Cell) -> Outcome:
    return _acted(request, slug, character_id, probing.throw_bolt, x=body.x, y=body.y)


@router.post(f"{CHARACTER}/piles/{{slug:pile_id}}/guard", response=answers(Outcome))
def beat_guard(request: HttpRequest, slug: str, character_id: str, pile_id: str, body: Guard) -> Outcome:
    return _acted(request, slug, character_id, guards.beat_guard, loot_id=pile_id, guard=body.guard)
