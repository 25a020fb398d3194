"""The search page, and the cards of things that have no page of their own."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, show
from campaigns.words import word
from inventory.models.catalogue import description_of, name_of
from inventory.selectors import on_offer, rules_for
from world.search.selectors import search
from world.selectors.places import known_places, place_card


@campaign_view("GET")
def results(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    query = request.GET.get("find", "")[:200]
    return show(request, viewer, "search/results.html", {"sought": query, "groups": search(viewer, query)})


@campaign_view("GET")
def item(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    for spec in on_offer(viewer, key=request.GET.get("key", "").replace("\0", "")):
        facts = rules_for(viewer.campaign.system).summary(spec)
        context = {"title": word(name_of(spec)), "facts": facts, "text": description_of(spec)}
        return show(request, viewer, "search/card.html", context)
    raise Http404


@campaign_view("GET")
def place(request: HttpRequest, viewer: Viewer, place_id: str) -> HttpResponse:
    found = get_object_or_404(known_places(viewer), pk=place_id)
    card = place_card(viewer, found)
    facts = [fact for fact in (found.get_kind_display(), card.faction) if fact]
    context = {"title": card.name, "facts": facts, "text": card.text, "place": card}
    return show(request, viewer, "search/card.html", context)
