"""Who is near a grenade that has come down."""

from campaigns.viewer import Viewer
from combat.grid.board import Board
from combat.horror.arms import can_react
from combat.horror.models import HorrorGrenade
from combat.order import Order, Seat
from combat.targets import ARMS_LENGTH
from inventory.horror.items import gear_of


def caught_by(board: Board | None, grenade: HorrorGrenade, radius: int | None = None) -> dict[str, int]:
    """The characters within `radius`, by default that of its blast, and how far each is."""
    radius = gear_of(grenade.spec).blast_radius if radius is None else radius
    if board and grenade.cell:
        return board.whole().caught(grenade.cell, radius)
    return {pk: cells for pk, cells in grenade.distances.items() if cells <= radius}


def catchers(order: Order, board: Board | None, grenade: HorrorGrenade) -> list[Seat]:
    """Those who may throw it back. Waiting for one whom the players cannot see would give it away."""
    near = caught_by(board, grenade, ARMS_LENGTH).keys() - {grenade.thrower}
    if board and grenade.cell:
        near &= board.public().cells.keys()
    return [
        seat for seat in order.seats if seat.figure.pk in near and not seat.hidden and can_react(order, seat)
    ]


def may_set_off(viewer: Viewer, able: list[Seat]) -> bool:
    """A player cannot waive anybody else's chance."""
    return all(seat.figure.character.keepers.includes(viewer.user.pk, viewer.is_gm) for seat in able)
