"""Drawing walls, windows and doors. A segment is `[x, y, x, y]`, in cells."""

from collections.abc import Callable, Iterable, Sequence
from math import dist

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.memory import rows_of
from campaigns.words import phrase
from rules.scenes.geometry import UNIT, Segment
from rules.scenes.openings import cut, cut_all
from rules.scenes.plan import Barrier
from scenes.importing.limits import MOST_DOORS, MOST_SEGMENTS, MOST_WALL_CELLS
from scenes.models import Door, Scene, Walls
from scenes.preparing.limits import MOST_IN_A_STROKE
from scenes.preparing.steps import GONE, new_in, point_in, prepared, require_room, row_in, segment_in

GAP = "gap"
DRAWN = {
    Barrier.WALL.value: _("A wall is drawn"),
    Barrier.WINDOW.value: _("A window is drawn"),
    Barrier.LOW.value: _("A low wall is drawn"),
    GAP: _("An opening is cut"),
}
TOO_SHORT = _("Draw a line: its two ends must differ.")


def _segments(row: Walls) -> list[Segment]:
    return [(a, b, c, d) for a, b, c, d in row.segments]


def _walls(scene: Scene) -> list[Segment]:
    return [segment for row in rows_of(Walls, scene_id=scene.pk).all() for segment in _segments(row)]


def _doors(scene: Scene) -> list[Segment]:
    return [door.segment for door in rows_of(Door, scene_id=scene.pk).all()]


def rework(scene: Scene, change: Callable[[list[Segment]], Iterable[Segment]]) -> bool:
    """Pass each row's segments through `change`. Says whether any wall is different for it."""
    changed = False
    for row in rows_of(Walls, scene_id=scene.pk).all():
        after = [list(each) for each in change(_segments(row)) if each[:2] != each[2:]]
        if after != row.segments:
            changed, row.segments = True, after
            (row.save if after else row.delete)()
    return changed


def _require_room(scene: Scene) -> None:
    walls = _walls(scene)
    require_room(len(walls), MOST_SEGMENTS, _("Segments of wall"))
    length = sum(dist(each[:2], each[2:]) for each in walls + _doors(scene))
    require_room(int(length) // UNIT, MOST_WALL_CELLS, _("Length of walls, cells"))


@action("scenes.draw", gm_only=True)
def draw(
    act: Act, *, scene_id: str, segments: list[Sequence[float]], kind: str = "wall", replace: bool = False
) -> None:
    """A wall fills only what is bare, so a room can share one. Any other kind replaces what it runs along."""
    scene = prepared(act, scene_id, DRAWN[kind])
    if len(segments) > MOST_IN_A_STROKE:
        raise Refusal(phrase(_("One stroke takes at most %(most)s segments."), most=MOST_IN_A_STROKE))
    drawn = [each for each in (segment_in(scene, ends) for ends in segments) if each[:2] != each[2:]]
    if not drawn:
        raise Refusal(TOO_SHORT)
    opened = (replace or kind != Barrier.WALL) and rework(scene, lambda walls: cut_all(walls, drawn))
    if kind == GAP:
        if not opened:
            raise Refusal(_("Draw an opening along a wall."))
    elif fresh := cut_all(drawn, _doors(scene) + (_walls(scene) if kind == Barrier.WALL else [])):
        Walls.objects.create(scene=scene, kind=Barrier(kind).value, segments=[list(each) for each in fresh])
    else:
        raise Refusal(_("Something is already built there. Erase it first."))
    _require_room(scene)


def hang(scene: Scene, door: Door, segment: Segment) -> None:
    """It cuts its own opening. One that moves walls up the opening that it leaves."""
    if segment[:2] == segment[2:]:
        raise Refusal(TOO_SHORT)
    others = (each.segment for each in rows_of(Door, scene_id=scene.pk).all() if each.pk != door.pk)
    if any(cut(other, segment) != [other] for other in others):
        raise Refusal(_("There is already a door there."))
    if door.x1 is not None:
        ends = {end for wall in _walls(scene) for end in (wall[:2], wall[2:])}
        if {door.segment[:2], door.segment[2:]} & ends:
            Walls.objects.create(scene=scene, kind=Barrier.WALL.value, segments=[list(door.segment)])
    rework(scene, lambda walls: cut_all(walls, [segment]))
    door.x1, door.y1, door.x2, door.y2 = segment
    door.save()
    _require_room(scene)


@action("scenes.write_door", gm_only=True)
def write_door(
    act: Act,
    *,
    scene_id: str,
    door_id: str = "",
    segment: Sequence[float] | None = None,
    state: str = "closed",
    secret: bool = False,
    key: str = "",
) -> str:
    """A new one needs its `segment`. `state` is open, closed or locked; `key` is an item's name."""
    scene = prepared(act, scene_id, _("A door is changed") if door_id else _("A door is hung"))
    if secret and state == "open":
        raise Refusal(_("An open door cannot be secret."), "state")
    door = row_in(scene, Door, door_id) if door_id else new_in(scene, Door, MOST_DOORS, _("Doors"))
    door.open, door.locked, door.secret, door.key = state == "open", state == "locked", secret, key
    if segment or not door_id:
        hang(scene, door, segment_in(scene, segment or (0, 0, 0, 0)))
    else:
        door.save()
    return door.pk


@action("scenes.move_corners", gm_only=True)
def move_corners(act: Act, *, scene_id: str, corners: list[Sequence[float]], dx: float, dy: float) -> None:
    """Every wall and door that ends at one of them follows, so a room stays shut."""
    scene = prepared(act, scene_id, _("A wall is moved"))
    moves = {(round(x * UNIT), round(y * UNIT)): point_in(scene, x + dx, y + dy) for x, y in corners}

    def moved(segment: Segment) -> Segment:
        return *moves.get(segment[:2], segment[:2]), *moves.get(segment[2:], segment[2:])

    found = rework(scene, lambda walls: map(moved, walls))
    for door in rows_of(Door, scene_id=scene.pk).all():
        if (after := moved(door.segment)) != door.segment:
            if after[:2] == after[2:]:
                raise Refusal(TOO_SHORT)
            door.x1, door.y1, door.x2, door.y2 = after
            door.save()
            found = True
    if not found:
        raise Refusal(GONE)
    _require_room(scene)
