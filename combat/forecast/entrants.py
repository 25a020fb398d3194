"""Who takes part in a forecast."""

from collections.abc import Collection
from typing import cast

from campaigns.engine import Act, Intent, action
from campaigns.viewer import Viewer
from characters.figure import Figure
from characters.selectors import figures, known_to
from combat.field import side_of
from combat.game import game_of
from combat.order import Order
from combat.selectors import fight_for
from inventory.models.catalogue import Spec
from rules.forecast import Entrant, Snapshot
from scenes.models import Side


def in_the_fight(viewer: Viewer, without: Collection[str] = ()) -> list[tuple[Figure, Entrant]]:
    """The living, in their present order and from the present turn."""
    order = Order.whole(viewer.campaign)
    if order is None:
        return []
    acted = {row.card.id for row in fight_for(viewer, order).rows if row.acted}
    acted |= {
        s.figure.pk
        for s in order.seats
        if s.combatant.done_round >= order.fight.round and not s.combatant.owed
    }
    seats = [s for s in order.seats if not s.figure.character.is_dead and s.figure.pk not in without]
    return [
        (
            seat.figure,
            Entrant(frozen, seat.combatant.side, seat.combatant.initiative, seat.figure.pk in acted),
        )
        for seat, frozen in zip(
            seats, game_of(viewer).snapshots([seat.figure for seat in seats]), strict=True
        )
    ]


def newcomers(viewer: Viewer, character_ids: Collection[str]) -> list[tuple[Figure, Entrant]]:
    found = figures(viewer, known_to(viewer).filter(pk__in=character_ids))
    return [
        (figure, Entrant(frozen, side_of(figure.character)))
        for figure, frozen in zip(found, game_of(viewer).snapshots(found), strict=True)
    ]


@action("combat.try_out", gm_only=True, undoable=False)
def _try_out(act: Act, *, creature: Spec) -> Snapshot:
    figure = game_of(act.viewer).spawn(act, creature, hidden=True)
    return game_of(act.viewer).snapshots([figure])[0]


def creature_entrant(viewer: Viewer, creature: Spec) -> Entrant:
    """Made and armed by the code that brings it into a real fight, in a preview that is rolled back."""
    frozen = _try_out(Intent(viewer, preview=True), creature=creature).value
    return Entrant(cast(Snapshot, frozen), Side.FOES.value)
