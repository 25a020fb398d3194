"""What the editor's actions share. Their arguments are in cells, with fractions for points."""

from collections.abc import Sequence
from itertools import product
from typing import TypeVar

from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal
from campaigns.memory import rows_of
from campaigns.models import Tracked
from campaigns.words import Text, phrase
from rules.grid import Cell, distance
from rules.scenes.geometry import UNIT, Point, Segment
from scenes.models import Scene, Token
from scenes.selectors import kept_scene

Row = TypeVar("Row", bound=Tracked)
OUTSIDE = _("That lies outside the scene.")
GONE = _("That is no longer there.")


def prepared(act: Act, scene_id: str, told: Text) -> Scene:
    """The scene to edit. `told` is what the editor's Undo calls this step."""
    scene = kept_scene(act.viewer, scene_id)
    act.set_aside(scene.pk)
    act.say(told, GM)
    return scene


def cell_in(scene: Scene, x: int, y: int) -> Cell:
    """A scene with no grid has one cell."""
    if not (0 <= x < (scene.width or 1) and 0 <= y < (scene.height or 1)):
        raise Refusal(OUTSIDE)
    return x, y


def point_in(scene: Scene, x: float, y: float) -> Point:
    if not (scene.width and 0 <= x <= scene.width and 0 <= y <= scene.height):
        raise Refusal(OUTSIDE)
    return round(x * UNIT), round(y * UNIT)


def segment_in(scene: Scene, ends: Sequence[float]) -> Segment:
    return *point_in(scene, *ends[:2]), *point_in(scene, *ends[2:])


def row_in(scene: Scene, model: type[Row], row_id: str) -> Row:
    for row in rows_of(model, scene_id=scene.pk).among([row_id]):
        return row
    raise Refusal(GONE)


def require_room(count: int, most: int, what: Text) -> None:
    if count > most:
        raise Refusal(phrase(_("The scene is full. %(what)s: at most %(most)s."), what=what, most=most))


def new_in(scene: Scene, model: type[Row], most: int, what: Text) -> Row:
    require_room(len(rows_of(model, scene_id=scene.pk)) + 1, most, what)
    return model(scene=scene)


def keep_on_the_grid(scene: Scene, had_grid: bool) -> None:
    """Those whom it has left outside, or who had no grid to stand on, take the nearest free cells."""
    tokens = rows_of(Token, scene_id=scene.pk).all()
    cells = set(product(range(scene.width), range(scene.height)))
    strays = [token for token in tokens if not had_grid or token.cell not in cells]
    free = cells - {token.cell for token in tokens if had_grid}
    if len(strays) > len(free):
        raise Refusal(_("The scene has no free cell left."))
    for token in strays:
        near = token.cell if had_grid else scene.entrance or (0, 0)
        token.x, token.y = min((distance(cell, near), cell) for cell in free)[1]
        token.save()
        free.remove(token.cell)
