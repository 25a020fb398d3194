"""Scenes, as the caller knows them. Cells are [x, y] from the picture's top left."""

from django.http import Http404, HttpRequest
from ninja import Router
from pydantic import Field

from campaigns.api.base import (
    CAMPAIGN,
    In,
    Out,
    Outcome,
    Words,
    answers,
    intent_of,
    outcome,
    performed,
    viewer_of,
)
from characters.api.routes import CHARACTER
from rules.scenes.areas import cells_of
from rules.scenes.geometry import in_cells
from scenes.play import actions, doors, walking
from scenes.selectors import library_for, view_for

router = Router(tags=["scenes"])


class Listed(Out):
    id: str
    name: str


class Token(Out):
    character: str
    x: int
    y: int


class Door(Out):
    id: str
    open: bool = Field(description="For a door that is out of sight, as it was last seen.")
    ends: tuple[float, float, float, float] = Field(description="x, y, x, y, in cells.")


class Mark(Out):
    id: str
    kind: str = Field(description="Such as exit, find, clue or a kind of hazard.")
    label: Words
    cells: list[tuple[int, int]]


class Scene(Listed):
    width: int = Field(description="0 for a scene that is only a picture and text.")
    height: int
    visible: list[tuple[int, int]] = Field(description="The cells seen now.")
    tokens: list[Token]
    doors: list[Door]
    marks: list[Mark] = Field(description="Whatever else is known to lie there.")


class Move(In):
    x: int
    y: int
    gait: str = Field("", description="In a fight, for a game that has several.")
    place: bool = Field(False, description="The GM puts anyone on any free cell, at no cost.")


class DoorChange(In):
    open: bool
    character: str = Field("", description="Whose hand it is, if it matters.")


@router.get(f"{CAMPAIGN}/scenes", response=answers(list[Listed]))
def list_scenes(request: HttpRequest, slug: str) -> list[Listed]:
    """The GM's library."""
    viewer = viewer_of(request, slug)
    viewer.require_gm()
    return [Listed(id=scene.pk, name=str(scene)) for scene in library_for(viewer)]


@router.post(f"{CAMPAIGN}/scenes/{{slug:scene_id}}/open", response=answers(Outcome))
def open_scene(request: HttpRequest, slug: str, scene_id: str) -> Outcome:
    """The GM brings the party there."""
    viewer = viewer_of(request, slug)
    return outcome(viewer, actions.open_scene(intent_of(request, viewer), scene_id=scene_id))


@router.get(f"{CAMPAIGN}/scene", response=answers(Scene))
def read_scene(request: HttpRequest, slug: str) -> Scene:
    """404 when the caller is in none."""
    view = view_for(viewer_of(request, slug))
    if view is None:
        raise Http404
    scene, plan = view.stage.scene, view.terrain.plan
    return Scene(
        id=scene.id,
        name=scene.name,
        width=plan.size[0] * scene.has_grid,
        height=plan.size[1] * scene.has_grid,
        visible=cells_of(view.visible) if scene.has_grid else [],
        tokens=[Token(character=p.id, x=p.cell[0], y=p.cell[1]) for p in view.pieces.values()],
        doors=[
            Door(id=key, open=is_open, ends=in_cells(plan.doors[key])) for key, is_open in view.doors.items()
        ],
        marks=[Mark(id=m.id, kind=m.kind, label=str(m.label), cells=cells_of(m.cells)) for m in view.marks],
    )


@router.post(f"{CHARACTER}/move", response=answers(Outcome))
def move(request: HttpRequest, slug: str, character_id: str, body: Move) -> Outcome:
    """Over ground that the caller has seen. It stops where a foe comes into sight or a hazard is met."""
    viewer = viewer_of(request, slug)
    intent = intent_of(request, viewer)
    if body.place:
        return outcome(viewer, walking.place(intent, character_id=character_id, x=body.x, y=body.y))
    return outcome(
        viewer, walking.move(intent, character_id=character_id, x=body.x, y=body.y, gait=body.gait)
    )


@router.post(f"{CAMPAIGN}/doors/{{slug:door_id}}", response=answers(Outcome))
def work_door(request: HttpRequest, slug: str, door_id: str, body: DoorChange) -> Outcome:
    """A player needs a character next to it."""
    viewer = viewer_of(request, slug)
    return performed(
        request, viewer, doors.work_door, door_id=door_id, open=body.open, character_id=body.character
    )
