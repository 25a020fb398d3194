"""Zone's attacks in the API."""

from collections.abc import Callable
from functools import partial
from typing import Any

from campaigns.api.deeds import Deed
from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.viewer import Viewer
from characters.selectors import Card
from characters.zone import workbench
from characters.zone.actions import aid, gear, upkeep
from characters.zone.figure import ZoneFigure
from characters.zone.forms.play import TreatForm
from characters.zone.selectors import item_row
from combat.api.game import AttackApi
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

    def reloads(self, figure: ZoneFigure, weapon: Weapon) -> dict[str, Callable[[Intent], Done[Any]]]:
        """The main barrel's rounds, then fuel and the rounds under the barrel."""
        if (item := weapon.item) is None:
            return {}
        what = {"character_id": figure.pk, "item_id": item.pk}
        stacks = [*item_row(figure, item).reloads, *figure.ammunition_for(item)]
        ways: dict[str, Callable[[Intent], Done[Any]]] = {
            stack.pk: partial(gear.reload, **what, ammunition_id=stack.pk) for stack in stacks
        }
        for job in workbench.refills(figure, item):
            _item, stack_id, *parts = job.arguments
            if job.route == "zone-refuel":
                ways[stack_id] = partial(upkeep.refuel, **what, fuel_id=stack_id, part="".join(parts))
            else:
                ways[stack_id] = partial(gear.reload, **what, ammunition_id=stack_id, part="".join(parts))
        return ways

    def treat(self, viewer: Viewer, figure: ZoneFigure, cards: list[Card]) -> Deed:
        form = TreatForm(viewer, {}, figure)
        del form.fields["item"]
        return Deed(
            form,
            lambda intent: aid.treat(intent, character_id=figure.pk, target_id=form.cleaned_data["target"]),
        )
