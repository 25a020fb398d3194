"""Making, describing, copying and deleting a scene."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext as translated
from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal, action
from campaigns.files.uploads import Stored, keep_upload
from campaigns.memory import rows_of
from campaigns.words import phrase
from characters.actions.naming import give_tags
from characters.models import Character
from rules.scenes.areas import LARGEST, box
from rules.scenes.geometry import UNIT
from rules.scenes.light import Daylight
from scenes.models import Light, Scene
from scenes.preparing import contents
from scenes.preparing.limits import MOST_SCENES
from scenes.preparing.steps import cell_in, keep_on_the_grid, prepared
from scenes.selectors import kept_scene
from scenes.sight.loading import stage_of
from scenes.sight.onlookers import onlookers

_WRITTEN = ("name", "text", "notes", "daylight", "line_of_sight")


def _new(act: Act, **values: Any) -> Scene:
    if len(rows_of(Scene, campaign_id=act.campaign.pk)) >= MOST_SCENES:
        raise Refusal(phrase(_("A campaign holds at most %(most)s scenes."), most=MOST_SCENES))
    scene = Scene(campaign=act.campaign, **values)
    act.set_aside(scene.pk)
    return scene


def _require_all_within(scene: Scene, width: int, height: int) -> None:
    """Walls may stick out: they are back when the grid grows again."""
    stage, grid = stage_of(scene), box(0, 0, width - 1, height - 1)
    cells = [piece.cell for piece in stage.pieces.values()]
    cells += [(light.x // UNIT, light.y // UNIT) for light in rows_of(Light, scene_id=scene.pk).all()]
    if any(x >= width or y >= height for x, y in cells) or any(not mark.cells & grid for mark in stage.marks):
        fault = _("Someone or something would be left outside the grid. Move or erase it first.")
        raise Refusal(fault, "width")


def _resize(scene: Scene, width: int, height: int) -> None:
    if not (1 <= width <= LARGEST and 1 <= height <= LARGEST):
        raise Refusal(phrase(_("A side of the grid takes from 1 to %(most)s cells."), most=LARGEST), "width")
    if scene.ground_id:
        raise Refusal(_("This grid lies on a picture. Fit it to the picture again instead."), "width")
    had_grid = bool(scene.width)
    if had_grid:
        _require_all_within(scene, width, height)
    if scene.entrance and (scene.entrance[0] >= width or scene.entrance[1] >= height):
        scene.entrance_x = scene.entrance_y = None
    scene.width, scene.height = width, height
    scene.save()
    keep_on_the_grid(scene, had_grid)


def _fill(act: Act, scene: Scene, values: dict[str, Any], picture: Stored | None) -> None:
    for name in values.keys() & _WRITTEN:
        setattr(scene, name, values[name])
    scene.daylight = Daylight(scene.daylight).value
    if picture:
        scene.picture = keep_upload(act, picture)
    scene.save()
    size = values.get("width", scene.width), values.get("height", scene.height)
    if size != (scene.width, scene.height):
        _resize(scene, *size)


@action("scenes.create", gm_only=True, replayed=False)
def create(act: Act, *, values: dict[str, Any], picture: Stored | None = None) -> str:
    """`values`: name, text, notes, daylight, line_of_sight and, for a grid, width and height."""
    scene = _new(act)
    _fill(act, scene, values, picture)
    act.say(phrase(_("A new scene: %(name)s"), name=scene), GM)
    return scene.pk


@action("scenes.write", gm_only=True, replayed=False)
def write(
    act: Act,
    *,
    scene_id: str,
    values: dict[str, Any],
    picture: Stored | None = None,
    remove_picture: bool = False,
) -> None:
    """Any of the `values` that `create` takes."""
    scene = prepared(act, scene_id, _("The scene's description is changed"))
    if remove_picture:
        scene.picture = None
    _fill(act, scene, values, picture)


@action("scenes.set_entrance", gm_only=True)
def set_entrance(act: Act, *, scene_id: str, x: int, y: int) -> None:
    scene = prepared(act, scene_id, _("The party's entrance is marked"))
    scene.entrance_x, scene.entrance_y = cell_in(scene, x, y)
    scene.save()


def give_letters(act: Act, foes: Iterable[Character]) -> None:
    namesakes = defaultdict(list)
    for foe in foes:
        namesakes[foe.name].append(foe)
    for batch in namesakes.values():
        give_tags(act, batch, letters=True)


@action("scenes.duplicate", gm_only=True, replayed=False)
def duplicate(act: Act, *, scene_id: str) -> str:
    """The copy is closed, and nobody has seen anything of it."""
    scene = kept_scene(act.viewer, scene_id)
    values = {name: value for name, value in scene.as_row().items() if name not in ("id", "campaign_id")}
    copy = _new(act, **values | {"name": translated("%(name)s (copy)") % {"name": str(scene)[:108]}})
    copy.save()
    give_letters(act, contents.copy_contents(act, scene, copy))
    act.say(phrase(_("A new scene: %(name)s"), name=copy), GM)
    return copy.pk


@action("scenes.delete", gm_only=True)
def delete(act: Act, *, scene_id: str) -> None:
    scene = kept_scene(act.viewer, scene_id)
    act.set_aside(scene.pk)
    act.say(phrase(_("A scene is deleted: %(name)s"), name=scene), GM)
    if (there := onlookers(act.campaign.pk).who(scene.pk, bool)).has_players:
        act.say(phrase(_("The scene is over: %(name)s"), name=scene), there)
    for foe in contents.foes_in(scene):
        contents.dismiss(foe)
    for part in contents.parts_of(scene):
        if part.stored(part.pk):
            contents.remove(part)
    scene.delete()
