"""Whether it is this player's turn, for the pages that do not show the fight."""

from django.http import HttpRequest, HttpResponse

from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, show
from combat.selectors import line_up


@campaign_view("GET")
def my_turn(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    lined_up = line_up(viewer.campaign)
    return show(request, viewer, "combat/my_turn.html", {"fight": lined_up and lined_up.fight_for(viewer)})
