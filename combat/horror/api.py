"""Horror's attacks in the API."""

from collections.abc import Callable
from functools import partial
from typing import Any

from campaigns.api.deeds import Deed, options_of
from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.viewer import Viewer
from campaigns.words import word
from characters.horror.figure import HorrorFigure
from characters.horror.models import ParryOrder
from characters.selectors import Card
from combat.api.game import AttackApi
from combat.api.questions import Blow, Grenade
from combat.api.routes import Explosive
from combat.horror.actions import aid, attacks, weapons
from combat.horror.arms import Weapon, weapons_of
from combat.horror.forms import CellThrowForm, TargetForm, TypedThrowForm
from combat.horror.questions import of_the_fight
from combat.order import Order
from combat.targets import ARMS_LENGTH, targets_for
from rules.horror.throws import free_range
from scenes.selectors import view_round
from scenes.sight.view import View


def throw_form(viewer: Viewer, figure: HorrorFigure, *, back: bool = False) -> CellThrowForm | TypedThrowForm:
    if view := view_round(viewer, figure.pk):
        return CellThrowForm(viewer, {}, view.terrain.plan.size)
    cards = [target.card for target in targets_for(viewer, figure, None)]
    return TypedThrowForm(viewer, {}, cards, free_range(figure.body, thrown_back=back))


class HorrorAttackApi(AttackApi[HorrorFigure, Weapon]):
    system = "horror"

    def weapons(self, figure: HorrorFigure) -> list[Weapon]:
        """An explosive is thrown at a place, which is another action."""
        return [weapon for weapon in weapons_of(figure) if not weapon.is_thrown]

    def attack(
        self, viewer: Viewer, figure: HorrorFigure, weapon: Weapon, cards: list[Card], view: View | None
    ) -> Deed:
        typed = weapon.reach > ARMS_LENGTH
        form = TargetForm(
            viewer, {}, cards, without=() if typed else ("distance",), overrules=view is not None
        )
        return Deed(
            form,
            lambda intent: attacks.attack(
                intent, character_id=figure.pk, weapon_key=weapon.key, **form.options()
            ),
        )

    def reloads(self, figure: HorrorFigure, weapon: Weapon) -> dict[str, Callable[[Intent], Done[Any]]]:
        """Rounds of one calibre are all alike."""
        run = partial(weapons.reload, character_id=figure.pk, weapon_key=weapon.key)
        return {stack.pk: run for stack in figure.ammunition_for(weapon.item)} if weapon.item else {}

    def treat(self, viewer: Viewer, figure: HorrorFigure, cards: list[Card]) -> Deed:
        form = TargetForm(viewer, {}, cards, without=("distance", "situation"))
        return Deed(
            form,
            lambda intent: aid.treat(intent, character_id=figure.pk, target_id=form.cleaned_data["target"]),
        )

    def sheet(self, viewer: Viewer, figure: HorrorFigure) -> dict[str, Any]:
        thrown = [weapon for weapon in weapons_of(figure) if weapon.is_thrown]
        options = options_of(throw_form(viewer, figure)) if thrown else []
        return {
            "explosives": [
                Explosive(weapon=w.key, name=str(word(w.gear.name)), options=options) for w in thrown
            ],
            "parry_orders": sorted(ParryOrder.values, key=lambda order: order != figure.posture.parry),
        }

    def questions(self, viewer: Viewer) -> dict[str, Any]:
        if (order := Order.whole(viewer.campaign)) is None:
            return {}
        asked = of_the_fight(viewer, order, None)
        return {
            "blows": [
                Blow(id=b.id, character=b.defender.id, attacker=b.attacker, face=b.face, percent=b.percent)
                for b in asked["blows"]
            ],
            "grenades": [
                Grenade(
                    id=fuse.id,
                    name=str(word(fuse.name)),
                    catchers=[card.id for card in fuse.catchers if card.kept],
                    waived_by=fuse.waived_by or None,
                )
                for fuse in asked["fuses"]
            ],
        }
