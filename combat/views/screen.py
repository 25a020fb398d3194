"""A screen for the whole room: what a spectator may see, whoever opened it."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from campaigns.selectors import journal
from campaigns.selectors.viewpoints import Eyes
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, show
from characters.selectors import card_for, figures_among, party_ids
from combat.game import game_of
from combat.selectors import order_to_read
from combat.views.table import JOURNAL_SIZE
from scenes.table.drawing import drawing_of
from scenes.table.selectors import chosen_view


@campaign_view("GET", eyes=Eyes.PUBLIC)
def screen(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context: dict[str, Any] = {"outcome": journal.page_for(viewer, JOURNAL_SIZE).last_outcome}
    read, current = order_to_read(viewer.campaign), ""
    if read:
        context["fight"] = fight = read.fight_for(viewer)
        current = fight.current.card.id if fight.current else ""
    else:
        context["party"] = [card_for(viewer, figure) for figure in figures_among(viewer, party_ids(viewer))]
    if view := chosen_view(viewer, "", current):
        context["setting"] = scene = view.stage.scene
        if scene.has_grid:
            tiles = viewer.address("screen-scene-tile", scene.id)
            context |= game_of(viewer).scene(viewer, [], read.order if read else None, view)
            context["grid"] = drawing_of(viewer, view, tiles, current)
    return show(request, viewer, "combat/screen.html", context)
