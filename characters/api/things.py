"""What a character carries, and what lies about to be taken."""

from django.http import HttpRequest
from ninja import Router
from pydantic import Field

from campaigns.api.base import (
    CAMPAIGN,
    In,
    Out,
    Outcome,
    Words,
    answers,
    performed,
    validate,
    viewer_of,
)
from campaigns.viewer import Viewer
from characters.actions import items, loot
from characters.actions.access import item_of
from characters.api.game import SHEETS
from characters.api.routes import CHARACTER, acted, finished_figure
from characters.forms.items import MOST_ITEMS, MoveForm
from characters.panels import shared_items
from inventory.loot import FindView, loot_views
from inventory.models import Item
from inventory.selectors import rules_for
from rules.trade import MOST_MONEY

ITEM = f"{CHARACTER}/items/{{slug:item_id}}"

router = Router(tags=["things"])


class Thing(Out):
    id: str
    name: str = Field(description="Empty for money.")
    quantity: int = Field(description="Of the item, or of money.")
    facts: list[Words]


class Pile(Out):
    id: str
    name: str
    revealed: bool
    guard: str | None = Field(description="What keeps it shut, such as a lock. Players then see no finds.")
    tried: list[str] = Field(description="The characters who have had their try at the guard.")
    finds: list[Thing]


class Loot(Out):
    piles: list[Pile]
    ground: list[Thing]
    stash: list[Thing]


class Placing(In):
    place: str = Field(description="From the item's `places`.")


class Lighting(In):
    lit: bool


class Use(In):
    target: str = Field("", description="The patient; without one, the character themself.")
    anyway: bool = Field(False, description="Even if it would be wasted.")


class Handing(In):
    to: str = Field(description="A character's id, `stash`, `ground`, or `apart` for a stack of its own.")
    quantity: int | None = Field(None, ge=1, le=MOST_ITEMS)


class Taking(In):
    quantity: int | None = Field(None, ge=1, le=MOST_MONEY, description="All, unless given.")


def _thing(viewer: Viewer, key: str, item: Item) -> Thing:
    facts = rules_for(viewer.campaign.system).summary(item.spec)
    return Thing(id=key, name=str(item), quantity=item.quantity, facts=facts)


def _find(viewer: Viewer, find: FindView) -> Thing:
    if find.item:
        return _thing(viewer, find.id, find.item)
    return Thing(id=find.id, name="", quantity=find.money, facts=[])


@router.get(f"{CAMPAIGN}/loot", response=answers(Loot))
def read_loot(request: HttpRequest, slug: str) -> Loot:
    viewer = viewer_of(request, slug)
    ground, stash = ([_thing(viewer, item.pk, item) for item in each] for each in shared_items(viewer))
    piles = [
        Pile(
            id=pile.id,
            name=pile.name,
            revealed=pile.revealed,
            guard=next(iter(pile.guards), None),
            tried=pile.tried,
            finds=[_find(viewer, find) for find in pile.finds],
        )
        for pile in loot_views(viewer)
    ]
    return Loot(piles=piles, ground=ground, stash=stash)


@router.post(f"{CHARACTER}/finds/{{slug:find_id}}/take", response=answers(Outcome))
def take_find(request: HttpRequest, slug: str, character_id: str, find_id: str, body: Taking) -> Outcome:
    return acted(request, slug, character_id, loot.take_find, find_id=find_id, quantity=body.quantity)


@router.post(f"{CHARACTER}/piles/{{slug:pile_id}}/take", response=answers(Outcome))
def take_pile(request: HttpRequest, slug: str, character_id: str, pile_id: str) -> Outcome:
    return acted(request, slug, character_id, loot.take_all, loot_id=pile_id)


@router.post(f"{ITEM}/take", response=answers(Outcome))
def pick_up(request: HttpRequest, slug: str, character_id: str, item_id: str, body: Taking) -> Outcome:
    """From the ground or the party's stash."""
    return acted(request, slug, character_id, items.pick_up, item_id=item_id, quantity=body.quantity)


@router.post(f"{ITEM}/place", response=answers(Outcome))
def place_item(request: HttpRequest, slug: str, character_id: str, item_id: str, body: Placing) -> Outcome:
    return acted(request, slug, character_id, items.place_item, item_id=item_id, place=body.place)


@router.post(f"{ITEM}/light", response=answers(Outcome))
def switch_light(request: HttpRequest, slug: str, character_id: str, item_id: str, body: Lighting) -> Outcome:
    return acted(request, slug, character_id, items.switch_light, item_id=item_id, lit=body.lit)


@router.post(f"{ITEM}/use", response=answers(Outcome))
def use_item(request: HttpRequest, slug: str, character_id: str, item_id: str, body: Use) -> Outcome:
    use = SHEETS[viewer_of(request, slug).campaign.system].use
    return acted(request, slug, character_id, use, item_id=item_id, target_id=body.target, anyway=body.anyway)


@router.post(f"{ITEM}/give", response=answers(Outcome))
def give_item(request: HttpRequest, slug: str, character_id: str, item_id: str, body: Handing) -> Outcome:
    viewer = viewer_of(request, slug)
    item = item_of(finished_figure(viewer, character_id), item_id)
    form = MoveForm(viewer, body.model_dump(), character_id, item, apart=False)
    validate(form, {})
    return performed(request, viewer, form.send)
