"""An open field for tests of fights, in any game."""

from campaigns.engine import Intent
from rules.grid import rectangle
from scenes.play import actions
from scenes.preparing import walls
from scenes.selectors import view_for
from tests.scenes import stages


def scene_id(gm):
    return view_for(gm).stage.scene.id


def cell_of(gm, character_id):
    return stages.standing(gm)[character_id]


def place(gm, character_id, cell):
    if stages.standing(gm).get(character_id) != cell:
        stages.put(gm, character_id, *cell)


def lay_out(gm, cells, **options):
    """A scene of 20 × 20, opened with these characters on these cells."""
    stages.enter(
        gm, stages.scene(gm, **{"width": 20, "height": 20, "entrance_x": 15, "entrance_y": 15, **options})
    )
    for character_id, cell in cells.items():
        place(gm, character_id, cell)


def wall(gm, *ends, kind="wall"):
    return walls.draw(Intent(gm), scene_id=scene_id(gm), segments=[ends], kind=kind).entry


def brush(gm, kind, corner, opposite):
    return actions.paint(
        Intent(gm), scene_id=scene_id(gm), kind=kind, cells=sorted(rectangle(corner, opposite))
    ).entry


def move(viewer, character_id, cell, gait=""):
    return stages.walk(viewer, character_id, *cell, gait=gait)
