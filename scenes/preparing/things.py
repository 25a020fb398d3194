"""Lights, exits and pins; and moving or erasing anything in a scene."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.memory import rows_of
from campaigns.models import Tracked
from campaigns.words import phrase
from rules.scenes.areas import area_of, cells_of, packed, unpacked
from rules.scenes.geometry import UNIT, Point, in_cells
from scenes.importing.limits import MOST_LIGHTS
from scenes.models import Door, Exit, Light, Pin, Scene, Side, Token
from scenes.models.fittings import OnACell
from scenes.preparing import contents
from scenes.preparing.limits import MOST_MARKS, MOST_RADIUS
from scenes.preparing.steps import GONE, cell_in, new_in, point_in, prepared, row_in, segment_in
from scenes.preparing.walls import hang, rework
from scenes.sight.loading import stage_of


def _lamp_point(scene: Scene, x: float, y: float) -> Point:
    """The far edges belong to no cell."""
    across, down = point_in(scene, x, y)
    return min(across, scene.width * UNIT - 1), min(down, scene.height * UNIT - 1)


@action("scenes.write_light", gm_only=True)
def write_light(
    act: Act,
    *,
    scene_id: str,
    light_id: str = "",
    x: float = 0,
    y: float = 0,
    radius: int = 5,
    colour: str = "",
    lit: bool = True,
) -> str:
    """`x` and `y` place a new one: the middle of the first cell is 0.5, 0.5. `colour` is RRGGBB."""
    scene = prepared(act, scene_id, _("A light is changed") if light_id else _("A light is placed"))
    if not 1 <= radius <= MOST_RADIUS:
        raise Refusal(phrase(_("A light reaches from 1 to %(most)s cells."), most=MOST_RADIUS), "radius")
    light = row_in(scene, Light, light_id) if light_id else new_in(scene, Light, MOST_LIGHTS, _("Lights"))
    if not light_id:
        light.x, light.y = _lamp_point(scene, x, y)
    light.radius, light.colour, light.lit = radius, colour, lit
    light.save()
    return light.pk


@action("scenes.write_exit", gm_only=True)
def write_exit(
    act: Act,
    *,
    scene_id: str,
    target_id: str,
    exit_id: str = "",
    x: int = 0,
    y: int = 0,
    label: str = "",
    hidden: bool = False,
    way_back: bool = False,
) -> str:
    """The way back is put at the other scene's entrance, unless it has one already."""
    scene = prepared(act, scene_id, _("An exit is changed") if exit_id else _("An exit is placed"))
    target = rows_of(Scene, campaign_id=act.campaign.pk).first(id=target_id)
    if target is None or target.pk == scene.pk:
        raise Refusal(_("Choose another scene for it to lead to."), "target_id")
    way = row_in(scene, Exit, exit_id) if exit_id else new_in(scene, Exit, MOST_MARKS, _("Exits"))
    if not exit_id:
        way.x, way.y = cell_in(scene, x, y)
    way.target, way.label, way.hidden = target, label, hidden
    way.save()
    if way_back and not rows_of(Exit, scene_id=target.pk).first(target_id=scene.pk):
        back = new_in(target, Exit, MOST_MARKS, _("Exits"))
        back.target, (back.x, back.y) = scene, target.way_in
        back.save()
    return way.pk


@action("scenes.write_pin", gm_only=True, replayed=False)
def write_pin(
    act: Act, *, scene_id: str, label: str, pin_id: str = "", x: int = 0, y: int = 0, text: str = ""
) -> str:
    scene = prepared(act, scene_id, _("A pin is changed") if pin_id else _("A pin is placed"))
    pin = row_in(scene, Pin, pin_id) if pin_id else new_in(scene, Pin, MOST_MARKS, _("Pins"))
    if not pin_id:
        pin.x, pin.y = cell_in(scene, x, y)
    pin.label, pin.text = label, text
    pin.save()
    return pin.pk


@action("scenes.write_foe", gm_only=True)
def write_foe(act: Act, *, scene_id: str, character_id: str, side: int, hidden: bool) -> None:
    """`hidden` conceals it even in plain sight."""
    scene = prepared(act, scene_id, _("A foe is changed"))
    foe = next((each for each in contents.foes_in(scene) if each.pk == character_id), None)
    if foe is None:
        raise Refusal(GONE)
    [token] = rows_of(Token, scene_id=scene.pk).where(character_id=character_id)
    token.side, foe.hidden = Side(side).value, hidden
    token.save()
    foe.save()


def _part(scene: Scene, thing_id: str) -> Tracked:
    if (row := contents.part_of(scene, thing_id)) is None:
        raise Refusal(GONE)
    return row


@action("scenes.move_thing", gm_only=True)
def move_thing(act: Act, *, scene_id: str, thing_id: str, dx: float, dy: float) -> None:
    """A door, a light, a character, or any row that is `OnACell` or has packed `cells`."""
    scene = prepared(act, scene_id, _("Something is moved"))
    row, across, down = _part(scene, thing_id), round(dx), round(dy)
    if isinstance(row, Door):
        ax, ay, bx, by = in_cells(row.segment)
        return hang(scene, row, segment_in(scene, (ax + dx, ay + dy, bx + dx, by + dy)))
    if isinstance(row, Light):
        row.x, row.y = _lamp_point(scene, row.x / UNIT + dx, row.y / UNIT + dy)
    elif isinstance(row, OnACell):
        row.x, row.y = cell_in(scene, row.x + across, row.y + down)
        other = stage_of(scene).standing_at(row.cell)
        if isinstance(row, Token) and other and other.id != row.character_id:
            raise Refusal(_("Someone already stands there."))
    elif hasattr(row, "cells"):
        cells = cells_of(unpacked(row.cells))
        row.cells = packed(area_of(cell_in(scene, x + across, y + down) for x, y in cells))
    else:
        raise Refusal(GONE)
    return row.save()


@action("scenes.erase", gm_only=True)
def erase(
    act: Act, *, scene_id: str, thing_ids: Sequence[str] = (), segments: Sequence[Sequence[float]] = ()
) -> None:
    """Things by their ids, foes by their characters', and walls by their ends."""
    scene = prepared(act, scene_id, _("Something is erased"))
    rubbed = {tuple(round(value * UNIT) for value in ends) for ends in segments}
    found = bool(rubbed) and rework(scene, lambda walls: (wall for wall in walls if wall not in rubbed))
    foes = {foe.pk: foe for foe in contents.foes_in(scene)}
    for key in dict.fromkeys(thing_ids):
        found |= contents.part_of(scene, key) is not None
        if key in foes:
            contents.dismiss(foes[key])
        if row := contents.part_of(scene, key):
            contents.remove(row)
    if not found:
        raise Refusal(GONE)
