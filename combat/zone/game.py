"""Zone's fights, as the shared code asks for them."""

from collections.abc import Sequence
from typing import Any

from campaigns.engine import Act
from campaigns.viewer import Viewer
from characters.zone.actions import making
from characters.zone.figure import ZoneFigure
from characters.zone.models import ZoneCreature
from combat.game import CombatGame
from combat.zone import npcs, selectors, snapshots
from inventory.models.catalogue import Spec
from rules.forecast import Snapshot


class ZoneCombat(CombatGame[ZoneFigure]):
    system = "zone"
    kinds = ("zone.attack",)
    bestiary = ZoneCreature
    numbers = npcs.Numbers

    def creature(self, numbers: dict[str, Any]) -> Spec:
        return npcs.creature(numbers)

    def spawn(self, act: Act, creature: Spec, *, hidden: bool) -> ZoneFigure:
        return making.spawn(act, creature, hidden=hidden)

    def actor_context(self, viewer: Viewer, figure: ZoneFigure) -> dict[str, Any]:
        return selectors.actor_context(viewer, figure)

    def snapshots(self, figures: Sequence[ZoneFigure]) -> Sequence[Snapshot]:
        return snapshots.snapshots(figures)
