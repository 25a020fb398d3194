"""Horror's attacks in the API."""

from campaigns.api.deeds import Deed
from campaigns.viewer import Viewer
from characters.horror.figure import HorrorFigure
from characters.selectors import Card
from combat.api import AttackApi
from combat.horror.actions import attacks
from combat.horror.arms import Weapon, weapons_of
from combat.horror.forms import TargetForm
from combat.targets import ARMS_LENGTH
from scenes.sight.view import View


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
