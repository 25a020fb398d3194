"""Writing health, and keeping a figure within its limits. `health.py` adds the telling."""

from characters.figure import Figure
from characters.game import GAMES


def set_health(figure: Figure, value: int) -> None:
    GAMES[figure.system].set_health(figure, value)


def refresh(figure: Figure) -> None:
    """After its items, conditions or sheet have changed: read it again, and hold it to its new maximums."""
    figure.reread()
    if figure.health > figure.max_health:
        set_health(figure, figure.max_health)
    GAMES[figure.system].hold_mind(figure)
