"""Reading a scene's rows into a `Stage`. It is the whole truth: `scenes.selectors` says who may know what."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from campaigns.memory import remembered_by_value, remembered_for_all, rows_of, unnoted
from campaigns.registry import Registry
from campaigns.viewer import rules_in
from characters.figure import Figure
from characters.models import Character
from characters.selectors import unfiltered_among
from rules.grid import Cell
from rules.scenes.areas import Area, bit, unpacked
from rules.scenes.geometry import Segment
from rules.scenes.light import Daylight
from rules.scenes.plan import Barrier, Plan
from rules.scenes.terrain import Terrain
from scenes.models import Door, Exit, Glimpse, Light, OpenScene, Paint, Pin, Scene, Token, Walls
from scenes.sight.stage import DoorState, Lamp, Mark, Memory, Piece, SceneFacts, Stage

PLANS_KEPT = 64
Barriers = tuple[tuple[Barrier, Segment], ...]


def _exits(scene_id: str) -> Iterable[Mark]:
    return (
        Mark(e.pk, "exit", bit(e.cell), e.label, not e.hidden) for e in rows_of(Exit, scene_id=scene_id).all()
    )


def _pins(scene_id: str) -> Iterable[Mark]:
    return (
        Mark(p.pk, "pin", bit(p.cell), p.label, False, p.text) for p in rows_of(Pin, scene_id=scene_id).all()
    )


MARKS: Registry[Callable[[str], Iterable[Mark]]] = Registry(_exits, _pins)  # each is given a scene's id


def _barriers(rows: list[Walls]) -> Barriers:
    return tuple((Barrier(row.kind), (a, b, c, d)) for row in rows for a, b, c, d in row.segments)


def _door_segments(rows: list[Door]) -> tuple[tuple[str, Segment], ...]:
    return tuple((door.pk, door.segment) for door in rows)


def _door_states(rows: list[Door]) -> dict[str, DoorState]:
    return {door.pk: DoorState(door.open, door.locked, door.secret) for door in rows}


def _lamps(rows: list[Light]) -> tuple[Lamp, ...]:
    return tuple(Lamp(row.pk, (row.x, row.y), row.radius, row.colour, row.lit) for row in rows)


def _paints(rows: list[Paint]) -> dict[str, Area]:
    return {row.kind: unpacked(row.cells) for row in rows}


def _glimpse(row: Glimpse) -> tuple[str, int, Area, dict[str, bool]]:
    return row.character_id, row.number, unpacked(row.cells), row.doors


@lru_cache(maxsize=PLANS_KEPT)
def _plan(size: Cell, barriers: Barriers, doors: tuple[tuple[str, Segment], ...]) -> Plan:
    """By content, so that what has been worked out from it outlives any change to the rest of the game."""
    return Plan(size, barriers, dict(doors))


def _memories(scene_id: str) -> dict[str, Memory]:
    cells: dict[str, Area] = {}
    doors: dict[str, dict[str, tuple[int, bool]]] = {}
    for key, number, area, seen in rows_of(Glimpse, scene_id=scene_id).for_each(_glimpse).values():
        cells[key], own = cells.get(key, 0) | area, doors.setdefault(key, {})
        for door, is_open in seen.items():
            own[door] = max(own.get(door, (0, False)), (number, is_open))
    return {key: Memory(area, doors[key]) for key, area in cells.items()}


class _Role(NamedTuple):
    """What of a `Piece` a step leaves as it is."""

    id: str
    owner_id: int | None
    in_party: bool
    concealed: bool
    dead: bool
    down: bool
    light: int
    unlit_sight: int


@remembered_for_all
def _role(campaign_id: int, character_id: str) -> _Role | None:
    for figure in unfiltered_among(campaign_id, [character_id]):
        who, bearing = figure.character, (figure.is_down, figure.light_radius, figure.unlit_sight)
        return _Role(who.pk, who.owner_id, who.in_party, who.hidden, who.is_dead, *bearing)
    return None


@remembered_for_all
def _read_together(campaign_id: int, character_ids: tuple[str, ...]) -> None:
    """Once, so that an empty memory is not filled with a query for each of them."""
    unnoted(lambda: unfiltered_among(campaign_id, character_ids))


@remembered_by_value
def _cast(campaign_id: int, character_ids: tuple[str, ...]) -> tuple[_Role, ...]:
    """Most shots and wounds leave it the same, and with it the stage and every view of it."""
    _read_together(campaign_id, character_ids)
    return tuple(role for key in character_ids if (role := _role(campaign_id, key)))


def _of_token(token: Token) -> dict[str, Any]:
    return {
        "id": token.character_id,
        "cell": token.cell,
        "side": token.side,
        "phantom_of": frozenset(token.phantom_of),
        "met": token.met,
        "spotted": token.spotted,
    }


def piece_of(token: Token, character: Character) -> Piece:
    [role] = _cast(character.campaign_id, (character.pk,))
    return Piece(**_of_token(token) | role._asdict())


def _pieces(campaign_id: int, scene_id: str) -> dict[str, Piece]:
    tokens = {each["id"]: each for each in rows_of(Token, scene_id=scene_id).for_each(_of_token).values()}
    cast = _cast(campaign_id, tuple(sorted(tokens)))
    return {role.id: Piece(**tokens[role.id] | role._asdict()) for role in cast}


@remembered_for_all
def _plan_of(campaign_id: int, scene_id: str, size: Cell) -> Plan:
    barriers = rows_of(Walls, scene_id=scene_id).derive(_barriers)
    return _plan(size, barriers, rows_of(Door, scene_id=scene_id).derive(_door_segments))


def opening_of(scene: Scene) -> OpenScene | None:
    return rows_of(OpenScene, campaign_id=scene.campaign_id).first(scene_id=scene.pk)


def stage_of(scene: Scene) -> Stage:
    """Open or not."""
    opening = opening_of(scene)
    doors, paints = rows_of(Door, scene_id=scene.pk), rows_of(Paint, scene_id=scene.pk).derive(_paints)
    states = doors.derive(_door_states)
    plan = _plan_of(scene.campaign_id, scene.pk, (scene.width or 1, scene.height or 1))
    return Stage(
        scene=SceneFacts(
            id=scene.pk,
            campaign_id=scene.campaign_id,
            name=str(scene),
            has_grid=bool(scene.width),
            daylight=Daylight(scene.daylight),
            line_of_sight=scene.line_of_sight,
            picture_id=scene.picture_id,
            ground_id=scene.ground_id,
            text=scene.text if opening and opening.text_shown else "",
            paused=bool(opening and opening.paused),
            number=opening.number if opening else 0,
        ),
        terrain=Terrain(plan, frozenset(key for key, door in states.items() if door.open)),
        sight=rules_in(scene.campaign_id)[1].sight_cells,
        pieces=_pieces(scene.campaign_id, scene.pk),
        doors=states,
        lamps=rows_of(Light, scene_id=scene.pk).derive(_lamps),
        marks=tuple(mark for marks_of in MARKS for mark in marks_of(scene.pk)),
        shown=paints.get(Paint.Kind.SHOWN, 0),
        hidden=paints.get(Paint.Kind.HIDDEN, 0),
        memories=_memories(scene.pk),
    )


@remembered_for_all
def open_stages(campaign_id: int) -> tuple[Stage, ...]:
    """The one that was last entered comes first."""
    openings = sorted(rows_of(OpenScene, campaign_id=campaign_id).all(), key=lambda row: -row.number)
    scenes = (
        rows_of(Scene, campaign_id=campaign_id).among(row.scene_id for row in openings) if openings else ()
    )
    return tuple(map(stage_of, scenes))


def stage_under(campaign_id: int, character_id: str) -> Stage | None:
    return next((stage for stage in open_stages(campaign_id) if character_id in stage.pieces), None)


def is_phantom(figure: Figure) -> bool:
    stage = stage_under(figure.character.campaign_id, figure.pk)
    return bool(stage and stage.pieces[figure.pk].phantom_of)
