"""The search page, and the card of a catalogue item."""

from django.http import Http404, HttpRequest, HttpResponse

from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, show
from campaigns.views.days import readers_days
from campaigns.words import word
from inventory.models.catalogue import description_of, name_of
from inventory.selectors import on_offer, rules_for
from world.search.selectors import search


@campaign_view("GET")
def results(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    query = request.GET.get("find", "")[:200]
    with readers_days(request):
        groups = search(viewer, query)
    return show(request, viewer, "search/results.html", {"sought": query, "groups": groups})


@campaign_view("GET")
def item(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    for spec in on_offer(viewer, key=request.GET.get("key", "").replace("\0", "")):
        facts = rules_for(viewer.campaign.system).summary(spec)
        context = {"title": word(name_of(spec)), "facts": facts, "text": description_of(spec)}
        return show(request, viewer, "search/card.html", context)
    raise Http404
