"""The chance that a dialog shows before the roll, and keeps current as its answers change."""

from typing import Any

from campaigns.viewer import Viewer
from characters.horror.figure import HorrorFigure
from combat.horror.arms import Weapon, deeds_so_far
from rules.horror import attacks
from rules.horror.checks import odds_of

ODDS = "horror/fight/odds.html"


def readiness(viewer: Viewer, figure: HorrorFigure, weapon: Weapon) -> dict[str, Any]:
    """The major actions that will have come before the roll, and the chance of a quick draw if one is due."""
    return {
        "earlier": len(deeds_so_far(viewer.campaign, figure)) + (not weapon.in_hand),
        "draw": None if weapon.in_hand else odds_of(attacks.quick_draw_chance(figure.body)),
    }
