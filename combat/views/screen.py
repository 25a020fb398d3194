"""A screen for the whole room: what a spectator may see, whoever opened it."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from campaigns.selectors import journal
from campaigns.selectors.viewpoints import Eyes
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, show
from characters.selectors import card_for, figures_among, party_ids
from combat.order import Order
from combat.selectors import fight_for
from combat.views.table import JOURNAL_SIZE


@campaign_view("GET", eyes=Eyes.PUBLIC)
def screen(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context: dict[str, Any] = {"last_roll": journal.page_for(viewer, JOURNAL_SIZE).last_roll}
    if order := Order.whole(viewer.campaign):
        context["fight"] = fight_for(viewer, order)
    else:
        context["party"] = [card_for(viewer, figure) for figure in figures_among(viewer, party_ids(viewer))]
    return show(request, viewer, "combat/screen.html", context)
