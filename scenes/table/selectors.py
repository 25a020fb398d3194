"""What the table shows of a scene, beside its drawing."""

import json
from collections.abc import Container, Iterator
from functools import cache, lru_cache
from typing import Any
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from campaigns.engine import Refusal
from campaigns.viewer import Viewer
from characters import turns
from characters.figure import Figure
from rules.grid import Cell, Gait
from rules.scenes.areas import Area, area_of, bit, holds
from rules.scenes.geometry import cell_at
from rules.scenes.terrain import Terrain
from scenes.selectors import library_for, views_for
from scenes.sight.view import View
from scenes.table.drawing import drawing_of, outline
from scenes.table.offers import AT_A_SPOT, FOR_THE_ACTOR, WITH_NO_GRID, Offer, Spot

MOST_SHELVED = 6  # scenes that the table offers; the library has the rest
FARTHEST = 100  # cells that one walks up to something
_PLURALS = {"one": 1, "few": 2, "many": 5, "other": 5}  # a number of each of the browser's classes


@lru_cache(maxsize=256)
def _reach(terrain: Terrain, start: Cell, cells: int, barred: Container[Cell], diagonal: int) -> str:
    return outline(area_of(terrain.reachable(start, cells, barred, diagonal)) & ~bit(start))


def reach_of(view: View, character_id: str, gait: Gait, cells: int) -> str:
    """As an SVG path."""
    barred: Any = view.barred(character_id)
    return _reach(view.terrain, view.pieces[character_id].cell, cells, barred, gait.diagonal)


def within_reach(spot: Spot) -> Area:
    """The cells from which it can be touched."""
    terrain = spot.view.terrain
    return terrain.plan.beside(spot.door_id) if spot.door_id else area_of(terrain.reachable(spot.cell, 1))


def is_at_hand(spot: Spot) -> bool:
    return spot.actor is None or holds(within_reach(spot), spot.view.pieces[spot.actor.pk].cell)


def nearest_stand(spot: Spot, actor: Figure) -> Cell:
    """The free cell within reach of the spot that the actor can walk to soonest."""
    view, stands = spot.view, within_reach(spot)
    past_friends = not turns.current().is_fighting(actor.character)
    taken, barred = view.barred(actor.pk), view.barred(actor.pk, past_friends=past_friends)
    ways = view.terrain.reachable(view.pieces[actor.pk].cell, FARTHEST, barred)
    for cell in ways:
        if holds(stands, cell) and cell not in taken:
            return cell
    raise Refusal(_("There is no way through to that cell."))


def address(name: str, spot: Spot, **values: object) -> str:
    """Of one of the board's requests about this spot."""
    asked: dict[str, object] = {"scene": spot.view.stage.scene.id, "x": spot.cell[0], "y": spot.cell[1]}
    query = urlencode({**asked, "door": spot.door_id, "who": spot.actor.pk if spot.actor else "", **values})
    return f"{spot.viewer.address(name)}?{query}"


def _own_offers(spot: Spot) -> Iterator[Offer]:
    view, slug, is_gm = spot.view, spot.viewer.campaign.slug, spot.viewer.is_gm
    if spot.door_id and (spot.actor or is_gm):
        shut, hand = not view.doors[spot.door_id], {"who": ""} if is_gm else {}
        label = _("Open the door") if shut else _("Close the door")
        yield Offer(label, address("scene-door", spot, open=shut, **hand), near=not is_gm, primary=True)
    for mark in spot.marks if spot.actor else ():
        if mark.kind == "exit" and spot.actor:
            url = reverse("take-exit", args=[slug, spot.actor.pk]) + f"?exit={mark.id}"
            yield Offer(
                _("Go on through it"), url, icon="arrow-right-end-on-rectangle", near=True, primary=True
            )
    for lamp in view.stage.lamps if is_gm and not spot.door_id else ():
        if cell_at(lamp.point) == spot.cell:
            label = _("Put the light out") if lamp.lit else _("Switch the light on")
            yield Offer(
                label, address("scene-light", spot, light=lamp.id, lit=not lamp.lit), icon="light-bulb"
            )


def offers_at(spot: Spot) -> list[Offer]:
    return [offer for source in (_own_offers, *AT_A_SPOT) for offer in source(spot)]


def offers_for(viewer: Viewer, view: View, actor: Figure) -> list[Offer]:
    sources = FOR_THE_ACTOR if view.stage.scene.has_grid else WITH_NO_GRID
    return [offer for source in sources for offer in source(viewer, view, actor)]


def chosen_view(viewer: Viewer, scene_id: str, *character_ids: str) -> View | None:
    """The scene named; or else the first of these characters'; or else the one that was last entered."""
    views = views_for(viewer)
    named = (view for view in views if view.stage.scene.id == scene_id)
    under = (view for key in character_ids for view in views if key in view.pieces)
    return next(named, None) or next(under, None) or next(iter(views), None)


@cache
def _cell_words(language: str) -> str:
    counted = ((name, ngettext("%(count)s cell", "%(count)s cells", n)) for name, n in _PLURALS.items())
    return json.dumps({name: words % {"count": "#"} for name, words in counted}, ensure_ascii=False)


def scene_context(viewer: Viewer, view: View | None, actor: Figure | None, current: str) -> dict[str, Any]:
    """For the templates in `scenes/table/`. `current` is the character whose turn it is."""
    if view is None:
        return {"shelf": library_for(viewer)[:MOST_SHELVED]}
    scene = view.stage.scene
    context: dict[str, Any] = {
        "setting": scene,
        "settings": tuple(each.stage.scene for each in views_for(viewer)),
        "pins": tuple(mark for mark in view.marks if mark.kind == "pin" and viewer.is_gm),
    }
    walker = actor if actor and actor.pk in view.pieces else None
    context["offers"] = offers_for(viewer, view, walker) if walker else []
    if scene.has_grid:
        context |= {
            "grid": drawing_of(viewer, view, current=current),
            "walker": walker.pk if walker else "",
            "cell_words": _cell_words(get_language()),
        }
    return context
