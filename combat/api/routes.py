"""The fight, attacks, turns, and the sheet with its weapons."""

from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from ninja import Router
from pydantic import Field

from campaigns.api.base import (
    CAMPAIGN,
    In,
    Invalid,
    Out,
    Outcome,
    Words,
    answers,
    intent_of,
    outcome,
    performed,
    viewer_of,
)
from campaigns.api.deeds import Option, RollRequest
from campaigns.engine import Refusal
from campaigns.viewer import Viewer
from campaigns.words import word
from characters.api.routes import CHARACTER, acted, finished_figure, sheet_of
from characters.api.shapes import Character, Sheet
from characters.figure import Figure
from characters.selectors import card_for
from combat.actions import turns
from combat.api.game import ATTACKS, Weapon
from combat.game import game_of
from combat.order import Order
from combat.selectors import fight_for
from combat.targets import targets_for
from combat.throwing import actions as throwing
from scenes.selectors import view_round

router = Router(tags=["fights"])


class Attack(Out):
    weapon: str
    name: str
    in_hand: bool
    rounds: int | None = Field(description="Null for a weapon that needs no ammunition.")
    ammunition: list[str] = Field(description="Ids of the items that it could be reloaded or refuelled with.")
    options: list[Option]


class Gait(Out):
    name: str
    label: Words
    cells: int


class Explosive(Out):
    weapon: str
    name: str
    options: list[Option]


class ArmedSheet(Sheet):
    attacks: list[Attack]
    targets: list[str] = Field(description="Ids of the characters at hand, standing foes first.")
    throwable: list[str] = Field(description="Ids of the items that can be thrown at a cell.")
    gaits: list[Gait] = Field(description="The ways to move in a fight, the usual one first.")
    explosives: list[Explosive] = Field(default=[], description="Horror. Zone's are among `attacks`.")
    parry_orders: list[str] = Field(
        default=[], description="Horror: the standing orders, the present one first."
    )


class Combatant(Out):
    character: Character
    initiative: int
    round: int = Field(description="Of its present or next turn. Send it back to end that turn.")
    current: bool
    waiting: bool
    acted: bool


class Fight(Out):
    round: int | None = Field(description="Null when there is no fight.")
    order: list[Combatant]


class AttackRequest(RollRequest):
    weapon: str = Field(description="From the sheet's `attacks`.")
    target: str = Field(description="From the sheet's `targets`.")


class WeaponChoice(In):
    weapon: str = Field(description="From the sheet's `attacks`.")


class Reload(WeaponChoice):
    ammunition: str = Field("", description="From the weapon's `ammunition`; the first, unless given.")


class Treatment(RollRequest):
    target: str = Field("", description="The patient; without one, the character themself.")


class Throw(In):
    item: str = Field(description="From the sheet's `throwable`.")
    x: int
    y: int


class TurnEnd(In):
    round: int = Field(description="From the fight's order, so that a late request cannot end a later turn.")


def _weapon(viewer: Viewer, figure: Figure, key: str) -> Weapon:
    for weapon in ATTACKS[viewer.campaign.system].weapons(figure):
        if weapon.key == key:
            return weapon
    raise Invalid(("weapon", _("The sheet has no such weapon.")))


@router.get(CHARACTER, response=answers(ArmedSheet), tags=["characters"])
def read_sheet(request: HttpRequest, slug: str, character_id: str) -> ArmedSheet:
    viewer = viewer_of(request, slug)
    figure, view = finished_figure(viewer, character_id), view_round(viewer, character_id)
    game = ATTACKS[viewer.campaign.system]
    cards = [target.card for target in targets_for(viewer, figure, view)]
    attacks = [
        Attack(
            weapon=weapon.key,
            name=str(word(weapon.gear.name)),
            in_hand=weapon.in_hand,
            rounds=weapon.rounds,
            ammunition=list(game.reloads(figure, weapon)),
            options=game.attack(viewer, figure, weapon, cards, view).options(),
        )
        for weapon in game.weapons(figure)
    ]
    return ArmedSheet(
        **dict(sheet_of(viewer, figure)),
        attacks=attacks,
        targets=[card.id for card in cards],
        throwable=[item.pk for item in game_of(viewer).throwable(figure)],
        gaits=[
            Gait(name=gait.name.value, label=str(word(gait.name)), cells=gait.cells)
            for gait in figure.gaits()
        ],
        **game.sheet(viewer, figure),
    )


@router.get(f"{CAMPAIGN}/fight", response=answers(Fight))
def read_fight(request: HttpRequest, slug: str) -> Fight:
    viewer = viewer_of(request, slug)
    order = Order.whole(viewer.campaign)
    if order is None:
        return Fight(round=None, order=[])
    fight = fight_for(viewer, order)
    rows = [Combatant.model_validate({**row._asdict(), "character": row.card}) for row in fight.rows]
    return Fight(round=fight.round, order=rows)


@router.post(f"{CHARACTER}/attacks", response=answers(Outcome))
def attack(request: HttpRequest, slug: str, character_id: str, body: AttackRequest) -> Outcome:
    viewer = viewer_of(request, slug)
    figure, view = finished_figure(viewer, character_id), view_round(viewer, character_id)
    game = ATTACKS[viewer.campaign.system]
    weapon = _weapon(viewer, figure, body.weapon)
    cards = [target.card for target in targets_for(viewer, figure, view)]
    deed = game.attack(viewer, figure, weapon, cards, view)
    return deed.perform(intent_of(request, viewer), body, target=body.target)


@router.post(f"{CHARACTER}/reload", response=answers(Outcome))
def reload(request: HttpRequest, slug: str, character_id: str, body: Reload) -> Outcome:
    viewer = viewer_of(request, slug)
    figure = finished_figure(viewer, character_id)
    ways = ATTACKS[viewer.campaign.system].reloads(figure, _weapon(viewer, figure, body.weapon))
    if not ways:
        raise Refusal(_("There is no ammunition for this weapon."))
    if body.ammunition and body.ammunition not in ways:
        raise Invalid(("ammunition", _("That ammunition does not fit this weapon.")))
    return performed(request, viewer, ways[body.ammunition or next(iter(ways))])


@router.post(f"{CHARACTER}/treat", response=answers(Outcome))
def treat(request: HttpRequest, slug: str, character_id: str, body: Treatment) -> Outcome:
    """A Medicine check. To give a remedy, use the item."""
    viewer = viewer_of(request, slug)
    figure = finished_figure(viewer, character_id)
    others = [target.card for target in targets_for(viewer, figure, view_round(viewer, character_id))]
    deed = ATTACKS[viewer.campaign.system].treat(viewer, figure, [card_for(viewer, figure), *others])
    return deed.perform(intent_of(request, viewer), body, target=body.target or character_id)


@router.post(f"{CHARACTER}/throw", response=answers(Outcome))
def throw(request: HttpRequest, slug: str, character_id: str, body: Throw) -> Outcome:
    """Any loose thing, at a cell."""
    return acted(request, slug, character_id, throwing.throw, item_id=body.item, x=body.x, y=body.y)


@router.post(f"{CHARACTER}/delay", response=answers(Outcome))
def delay(request: HttpRequest, slug: str, character_id: str, body: TurnEnd) -> Outcome:
    return acted(request, slug, character_id, turns.delay, round=body.round)


@router.post(f"{CHARACTER}/step-in", response=answers(Outcome))
def step_in(request: HttpRequest, slug: str, character_id: str) -> Outcome:
    """Takes the turn that was delayed."""
    return acted(request, slug, character_id, turns.step_in)


@router.post(f"{CHARACTER}/end-turn", response=answers(Outcome))
def end_turn(request: HttpRequest, slug: str, character_id: str, body: TurnEnd) -> Outcome:
    viewer = viewer_of(request, slug)
    return outcome(
        viewer, turns.end_turn(intent_of(request, viewer), character_id=character_id, round=body.round)
    )
