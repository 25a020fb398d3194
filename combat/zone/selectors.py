"""What the table offers to whoever acts for a Zone character."""

from typing import Any

from campaigns.viewer import Viewer
from characters.zone import workbench
from characters.zone.figure import ZoneFigure
from characters.zone.selectors import item_row
from combat.selectors import MOST_PACKED
from combat.zone.arms import weapons_of
from rules.zone.terms import Protection


def actor_context(viewer: Viewer, figure: ZoneFigure) -> dict[str, Any]:
    *owned, fists = weapons_of(figure, MOST_PACKED)
    held = [weapon for weapon in owned if weapon.in_hand and not weapon.gear.is_thrown]
    rows = [item_row(figure, weapon.item) for weapon in held if weapon.item]
    return {
        "held": held or [fists],
        "fists": fists if held else None,
        "stowed": [weapon for weapon in owned if not (weapon.in_hand or weapon.gear.is_thrown)],
        "more_packed": len(owned) < sum(gear.is_weapon for gear in figure.gear.values()),
        "thrown": [weapon for weapon in owned if weapon.gear.is_thrown],
        "refills": [job for row in rows for job in workbench.refills(figure, row.item)],
        "reloads": [(row, stack) for row in rows for stack in row.reloads],
        "empty": [row for row in rows if row.reloads and not row.rounds],
        "bleedings": figure.bleedings,
        "level_ups_owed": figure.level_ups_owed,
        "armour": [
            (kind, figure.body.protection(kind).total) for kind in (Protection.BULLET, Protection.TEAR)
        ],
        "speed": figure.body.speed().total,
    }
