"""A scene's contents as the editor lists them, and as its script finds them under a finger."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from campaigns.memory import rows_of
from campaigns.viewer import Viewer
from campaigns.words import Text, listed, phrase
from characters.models import Character, Status
from rules.scenes.areas import cells_of
from rules.scenes.geometry import UNIT, in_cells
from scenes.models import Door, Exit, Scene, Side
from scenes.preparing.tools import tools_for
from scenes.sight.stage import Stage

DOOR_STATES = {"closed": _("Closed door"), "open": _("Open door"), "locked": _("Locked door")}
SIDES = {Side.FOES: _("Hostile"), Side.PARTY: _("Friendly"), Side.RIVALS: _("Hostile to everyone")}


@dataclass(frozen=True)
class Thing:
    id: str
    icon: str
    name: Text
    note: Text
    url: str  # of its dialog, if it has one
    shape: str  # "cells", "point" or "segment"
    numbers: tuple[float, ...]


def state_of(door: Door) -> str:
    return "open" if door.open else "locked" if door.locked else "closed"


def _url(viewer: Viewer, route: str, stage: Stage, thing_id: str) -> str:
    return route and viewer.address(route, stage.scene.id, thing_id)


def characters_in(viewer: Viewer, stage: Stage) -> Iterator[Thing]:
    for character in sorted(rows_of(Character, campaign_id=viewer.campaign.pk).among(stage.pieces), key=str):
        piece = stage.pieces[character.pk]
        notes = [SIDES[Side(piece.side)]] if piece.side != Side.FOES and not piece.in_party else []
        notes += [_("Concealed")] * piece.concealed + [Status.DEAD.label] * piece.dead
        url = _url(viewer, "" if piece.in_party else "edit-foe", stage, piece.id)
        yield Thing(piece.id, "user", str(character), listed(notes), url, "cells", piece.cell)


def marks_in(viewer: Viewer, stage: Stage) -> Iterator[Thing]:
    tools = {kind: tool for tool in tools_for(viewer) for kind in tool.kinds or [tool.key]}
    names = {scene.pk: str(scene) for scene in rows_of(Scene, campaign_id=viewer.campaign.pk).all()}
    leads = {way.pk: f"→ {names[way.target_id]}" for way in rows_of(Exit, scene_id=stage.scene.id).all()}
    for mark in stage.marks:
        if tool := tools.get(mark.kind):
            cells = tuple(number for cell in cells_of(mark.cells) for number in cell)
            url, note = _url(viewer, tool.edit, stage, mark.id), leads.get(mark.id, mark.note)
            yield Thing(mark.id, tool.icon, mark.label or tool.label, note, url, "cells", cells)


def fittings_in(viewer: Viewer, stage: Stage) -> Iterator[Thing]:
    for lamp in sorted(stage.lamps, key=lambda lamp: lamp.point):
        note = phrase(_("radius %(cells)s"), cells=lamp.radius) if lamp.lit else _("put out")
        url, point = _url(viewer, "edit-light", stage, lamp.id), (lamp.point[0] / UNIT, lamp.point[1] / UNIT)
        yield Thing(lamp.id, "light-bulb", _("Lamp"), note, url, "point", point)
    for door in sorted(rows_of(Door, scene_id=stage.scene.id).all(), key=lambda door: door.segment):
        notes = [_("secret")] * door.secret + [phrase(_("key: %(item)s"), item=door.key)] * bool(door.key)
        url, name = _url(viewer, "edit-door", stage, door.pk), DOOR_STATES[state_of(door)]
        icon = "lock-closed" if door.locked else "lock-open"
        yield Thing(door.pk, icon, name, listed(notes), url, "segment", in_cells(door.segment))


def wall_paths(stage: Stage) -> dict[str, str]:
    """By kind, an SVG path in 256ths of a cell."""
    paths = defaultdict(list)
    for segment, kind, door in stage.terrain.plan.pieces:
        if not door:
            paths[kind.value].append("M{} {}L{} {}".format(*segment))
    return {kind: "".join(parts) for kind, parts in sorted(paths.items())}
