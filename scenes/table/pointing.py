"""Pointing at a cell. It is not stored, and so is no action."""

from campaigns.updates import relay
from scenes.sight.onlookers import onlookers
from scenes.table.offers import Spot


def point_at(spot: Spot) -> None:
    """It names a cell and a person, and says nothing of what is there."""
    viewer, scene_id = spot.viewer, spot.view.stage.scene.id
    now = onlookers(viewer.campaign.pk)
    there = frozenset(user for user in now.users if scene_id in now.views_of(user))
    relay.ping(viewer.campaign.pk, {"scene": scene_id, "cell": spot.cell, "name": str(viewer.user)}, there)
