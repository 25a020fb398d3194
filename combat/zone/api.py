"""Zone's attacks in the API."""

from campaigns.api.deeds import Deed
from campaigns.viewer import Viewer
from characters.selectors import Card
from characters.zone.figure import ZoneFigure
from combat.api import AttackApi
from combat.zone import actions
from combat.zone.arms import Weapon, weapons_of
from combat.zone.forms import AttackForm
from scenes.sight.view import View


class ZoneAttackApi(AttackApi[ZoneFigure, Weapon]):
    system = "zone"

    def weapons(self, figure: ZoneFigure) -> list[Weapon]:
        return weapons_of(figure)

    def attack(
        self, viewer: Viewer, figure: ZoneFigure, weapon: Weapon, cards: list[Card], view: View | None
    ) -> Deed:
        form = AttackForm(viewer, {}, figure, weapon, cards, on_grid=view is not None, by_api=True)
        return Deed(
            form,
            lambda intent: actions.attack(
                intent,
                character_id=figure.pk,
                weapon_key=weapon.key,
                target_id=form.cleaned_data["target"],
                options=form.options(),
            ),
        )
