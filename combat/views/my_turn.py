"""Whether it is this player's turn, for the pages that do not show the fight."""

from django.http import HttpRequest, HttpResponse

from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, show
from combat.order import Order
from combat.selectors import fight_for


@campaign_view("GET")
def my_turn(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    order = Order.whole(viewer.campaign)
    return show(request, viewer, "combat/my_turn.html", {"fight": order and fight_for(viewer, order)})
