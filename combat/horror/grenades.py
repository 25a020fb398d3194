"""Who is near a grenade that has come down."""

from campaigns.viewer import Viewer
from combat.field import field_of
from combat.horror.arms import can_react
from combat.horror.models import HorrorGrenade
from combat.order import Order, Seat
from combat.targets import ARMS_LENGTH
from inventory.horror.items import gear_of
from scenes.sight.loading import open_stages
from scenes.sight.stage import Stage
from scenes.sight.view import View


def stage_with(campaign_id: int, grenade: HorrorGrenade) -> Stage | None:
    """The open scene that it lies in."""
    if grenade.cell and not grenade.scene:
        return field_of(campaign_id)
    return next((stage for stage in open_stages(campaign_id) if stage.scene.id == grenade.scene), None)


def caught_by(campaign_id: int, grenade: HorrorGrenade, radius: int | None = None) -> dict[str, int]:
    """The characters within `radius`, by default that of its blast, and how far each is."""
    radius = gear_of(grenade.spec).blast_radius if radius is None else radius
    if grenade.cell and (stage := stage_with(campaign_id, grenade)):
        caught = View(stage, None).caught(grenade.cell, radius)
        return {pk: cells for pk, cells in caught.items() if not stage.pieces[pk].phantom_of}
    return {pk: cells for pk, cells in grenade.distances.items() if cells <= radius}


def catchers(order: Order, grenade: HorrorGrenade) -> list[Seat]:
    """Those who may throw it back. Waiting for one whom the players cannot see would give it away."""
    near = caught_by(order.fight.campaign_id, grenade, ARMS_LENGTH).keys() - {grenade.thrower}
    return [
        seat for seat in order.seats if seat.figure.pk in near and not seat.hidden and can_react(order, seat)
    ]


def may_set_off(viewer: Viewer, able: list[Seat]) -> bool:
    """A player cannot waive anybody else's chance."""
    return all(seat.figure.character.keepers.includes(viewer.user.pk, viewer.is_gm) for seat in able)
