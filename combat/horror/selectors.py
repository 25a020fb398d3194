"""What the table offers to whoever acts for a Horror character."""

from typing import Any

from campaigns.viewer import Viewer
from characters.horror.figure import HorrorFigure
from characters.horror.selectors import mind_context


def actor_context(viewer: Viewer, figure: HorrorFigure) -> dict[str, Any]:
    return {"speed": figure.body.speed(figure.stance).total, **mind_context(viewer, figure)}
