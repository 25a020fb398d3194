"""Whether it is this player's turn, for the pages that do not show the fight."""

from django.http import HttpRequest, HttpResponse

from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, show
from combat.selectors import order_to_read


@campaign_view("GET")
def my_turn(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    read = order_to_read(viewer.campaign)
    return show(request, viewer, "combat/my_turn.html", {"fight": read and read.fight_for(viewer)})
