"""The fight, attacks, turns, and the sheet with its weapons."""

from abc import abstractmethod
from typing import Any, Generic, Protocol, TypeVar

from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from ninja import Router
from pydantic import Field

from campaigns.api.base import CAMPAIGN, In, Invalid, Out, Outcome, answers, intent_of, outcome, viewer_of
from campaigns.api.deeds import Deed, Option, RollRequest
from campaigns.games import GamePart, Games
from campaigns.viewer import Viewer
from campaigns.words import word
from characters.api.routes import CHARACTER, finished_figure, sheet_of
from characters.api.shapes import Character, Sheet
from characters.game import GameFigure
from characters.selectors import Card
from combat.actions import turns
from combat.order import Order
from combat.selectors import fight_for
from combat.targets import targets_for
from scenes.selectors import view_round
from scenes.sight.view import View

router = Router(tags=["fights"])


class Weapon(Protocol):
    @property
    def key(self) -> str: ...

    @property
    def gear(self) -> Any:
        """Its `name` is shown."""

    @property
    def in_hand(self) -> bool: ...

    @property
    def rounds(self) -> int | None: ...


GameWeapon = TypeVar("GameWeapon", bound=Weapon)


class AttackApi(GamePart, Generic[GameFigure, GameWeapon]):
    """What a game must supply here. It stands apart from `combat.game`, as the API loads on demand."""

    @abstractmethod
    def weapons(self, figure: GameFigure) -> list[GameWeapon]: ...

    @abstractmethod
    def attack(
        self, viewer: Viewer, figure: GameFigure, weapon: GameWeapon, cards: list[Card], view: View | None
    ) -> Deed: ...


ATTACKS = Games[AttackApi[Any, Any]]()


class Attack(Out):
    weapon: str
    name: str
    in_hand: bool
    rounds: int | None = Field(description="Null for a weapon that needs no ammunition.")
    options: list[Option]


class ArmedSheet(Sheet):
    attacks: list[Attack]
    targets: list[str] = Field(description="Ids of the characters at hand, standing foes first.")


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


class TurnEnd(In):
    round: int = Field(description="From the fight's order, so that a late request cannot end a later turn.")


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
            options=game.attack(viewer, figure, weapon, cards, view).options(),
        )
        for weapon in game.weapons(figure)
    ]
    return ArmedSheet(**dict(sheet_of(viewer, figure)), attacks=attacks, targets=[card.id for card in cards])


@router.get(f"{CAMPAIGN}/fight", response=answers(Fight))
def read_fight(request: HttpRequest, slug: str) -> Fight:
    viewer = viewer_of(request, slug)
    order = Order.whole(viewer.campaign)
    if order is None:
        return Fight(round=None, order=[])
    fight = fight_for(viewer, order)
    rows = [Combatant.model_validate({**vars(row), "character": row.card}) for row in fight.rows]
    return Fight(round=fight.round, order=rows)


@router.post(f"{CHARACTER}/attacks", response=answers(Outcome))
def attack(request: HttpRequest, slug: str, character_id: str, body: AttackRequest) -> Outcome:
    viewer = viewer_of(request, slug)
    figure, view = finished_figure(viewer, character_id), view_round(viewer, character_id)
    game = ATTACKS[viewer.campaign.system]
    weapon = next((weapon for weapon in game.weapons(figure) if weapon.key == body.weapon), None)
    if weapon is None:
        raise Invalid(("weapon", _("The sheet has no such weapon.")))
    cards = [target.card for target in targets_for(viewer, figure, view)]
    deed = game.attack(viewer, figure, weapon, cards, view)
    return deed.perform(intent_of(request, viewer), body, target=body.target)


@router.post(f"{CHARACTER}/end-turn", response=answers(Outcome))
def end_turn(request: HttpRequest, slug: str, character_id: str, body: TurnEnd) -> Outcome:
    viewer = viewer_of(request, slug)
    return outcome(
        viewer, turns.end_turn(intent_of(request, viewer), character_id=character_id, round=body.round)
    )
