from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.memory import all_of
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, posted, show
from world.factions import actions
from world.factions.forms import FactionForm, StandingForm
from world.factions.selectors import standings
from world.models import Faction
from world.selectors.places import faction_card, known_factions


@campaign_view("GET")
def factions(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    known = standings(viewer)
    cards = [
        (faction_card(viewer, faction), [row for row in known if row.party_id == faction.pk])
        for faction in all_of(viewer, known_factions)
    ]
    return show(request, viewer, "world/factions.html", {"tab": "factions", "cards": cards})


@campaign_view("GET", "POST", gm_only=True)
def write_faction(request: HttpRequest, viewer: Viewer, faction_id: str = "") -> HttpResponse:
    faction = get_object_or_404(known_factions(viewer), pk=faction_id) if faction_id else Faction()
    form = FactionForm(posted(request), faction)
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.write_faction(intent, faction_id=faction_id, values=form.cleaned_data),
        title=faction.name or _("New faction"),
    )


@campaign_view("GET", "POST", gm_only=True)
def change_standing(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = StandingForm(viewer, posted(request), request.GET.get("party", ""), request.GET.get("who", ""))

    def submit(intent: Intent) -> Done[None]:
        data = form.cleaned_data
        value, relative = data["change"]
        return actions.change_standing(
            intent, character_ids=data["characters"], party_id=data["party"], value=value, relative=relative
        )

    return form_dialog(request, viewer, form, submit, title=_("Change a standing"))
