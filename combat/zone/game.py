"""Zone's fights, as the shared code asks for them."""

from collections.abc import Sequence
from typing import Any

from campaigns.engine import Act
from campaigns.viewer import Viewer
from characters.zone.actions import making
from characters.zone.figure import ZoneFigure
from characters.zone.models import ZoneCreature
from combat.game import CombatGame
from combat.throwing.flight import Flight, Prospect
from combat.zone import npcs, selectors, snapshots, throws
from inventory.models import Item
from inventory.models.catalogue import Spec
from rules.forecast import Snapshot
from rules.grid import Cell
from scenes.sight.view import View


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

    def prospect(self, viewer: Viewer, figure: ZoneFigure, item: Item, view: View, cell: Cell) -> Prospect:
        return throws.prospect(figure, item, view, cell)

    def hurl(self, act: Act, figure: ZoneFigure, item: Item, flight: Flight) -> Cell | None:
        return throws.hurl(act, figure, item, flight)

    def snapshots(self, figures: Sequence[ZoneFigure]) -> Sequence[Snapshot]:
        return snapshots.snapshots(figures)
