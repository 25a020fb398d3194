"""What the table offers to whoever acts for a Horror character."""

from typing import Any

from campaigns.viewer import Viewer
from characters.horror.figure import HorrorFigure
from characters.horror.models import ParryOrder
from characters.horror.selectors import mind_context
from combat.horror.arms import ARMS, weapons_of
from combat.selectors import MOST_PACKED

UNDER_THE_THUMB = 2  # weapons with a button of their own; the rest are in the menu


def actor_context(viewer: Viewer, figure: HorrorFigure) -> dict[str, Any]:
    *owned, fist = weapons_of(figure, MOST_PACKED)
    held = [weapon for weapon in owned if weapon.in_hand]
    stowed = [weapon for weapon in owned if not weapon.in_hand]
    buttons = [*held, *stowed, fist] if held else [*stowed[:1], fist, *stowed[1:]]
    guns = [weapon for weapon in owned if weapon.item and weapon.gear.is_firearm]
    return {
        "at_hand": buttons[:UNDER_THE_THUMB],
        "put_by": buttons[UNDER_THE_THUMB:],
        "stowed": stowed,
        "more_packed": len(owned) < sum(gear.kind in ARMS for gear in figure.gear.values()),
        "reloads": [
            gun
            for gun in guns
            if gun.rounds != gun.gear.capacity and any(map(gun.gear.takes, figure.gear.values()))
        ],
        "dirty": [gun for gun in guns if gun.fumbles],
        "gaits": figure.gaits(),
        "parry_orders": [(wish, label, wish == figure.posture.parry) for wish, label in ParryOrder.choices],
        "speed": figure.body.speed(figure.stance).total,
        **mind_context(viewer, figure),
    }
