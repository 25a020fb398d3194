"""Adding a scene from a file, and changing the ground under one."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal, action
from campaigns.files.uploads import keep_upload
from campaigns.memory import rows_of
from campaigns.words import phrase
from rules.scenes.areas import box
from rules.scenes.plan import Barrier
from scenes.importing.reading import Map
from scenes.importing.uvtt import Fittings
from scenes.models import Door, Light, Scene, Walls
from scenes.preparing.steps import keep_on_the_grid, prepared
from scenes.sight.loading import stage_of

SEGMENTS_A_ROW = 100


def _lay(act: Act, scene: Scene, plan: Map) -> None:
    scene.width, scene.height = plan["width"], plan["height"]
    scene.ground = keep_upload(act, plan["ground"]) if plan["ground"] else None
    x, y = scene.entrance or (scene.width, scene.height)
    if plan["fittings"] or x >= scene.width or y >= scene.height:
        scene.entrance_x, scene.entrance_y = plan["entrance"]
    if plan["fittings"]:
        scene.daylight = plan["fittings"]["daylight"]
    scene.save()
    if plan["fittings"]:
        _fit_out(scene, plan["fittings"])


def _fit_out(scene: Scene, fittings: Fittings) -> None:
    for start in range(0, len(fittings["walls"]), SEGMENTS_A_ROW):
        segments = fittings["walls"][start : start + SEGMENTS_A_ROW]
        Walls.objects.create(scene=scene, kind=Barrier.WALL.value, segments=segments)
    for (x1, y1, x2, y2), is_open in fittings["doors"]:
        Door.objects.create(scene=scene, x1=x1, y1=y1, x2=x2, y2=y2, open=is_open)
    for x, y, radius, colour in fittings["lights"]:
        Light.objects.create(scene=scene, x=x, y=y, radius=radius, colour=colour)


@action("scenes.import", gm_only=True, replayed=False)
def import_scene(act: Act, *, name: str, plan: Map) -> str:
    scene = Scene(campaign=act.campaign, name=name)
    _lay(act, scene, plan)
    act.set_aside(scene.pk)
    act.say(phrase(_("A scene is imported: %(name)s"), name=scene), GM)
    return scene.pk


@action("scenes.set_ground", gm_only=True, replayed=False)
def set_ground(act: Act, *, scene_id: str, plan: Map) -> None:
    """With `fittings`, they take the place of the scene's walls, doors and lights."""
    scene = prepared(act, scene_id, _("The scene has a new map"))
    grid, had_grid = box(0, 0, plan["width"] - 1, plan["height"] - 1), bool(scene.width)
    for mark in stage_of(scene).marks:
        if not mark.cells & grid:
            fault = _("“%(label)s” would lie outside a grid of %(width)s × %(height)s cells. Move it first.")
            raise Refusal(phrase(fault, label=mark.label or "…", width=plan["width"], height=plan["height"]))
    for model in (Walls, Door, Light) if plan["fittings"] else ():
        for row in rows_of(model, scene_id=scene.pk).all():
            row.delete()
    _lay(act, scene, plan)
    keep_on_the_grid(scene, had_grid)


@action("scenes.remove_ground", gm_only=True, replayed=False)
def remove_ground(act: Act, *, scene_id: str) -> None:
    scene = prepared(act, scene_id, _("The map's picture is taken away"))
    scene.ground = None
    scene.save()
