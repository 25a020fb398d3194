"""The GM's dialogs for an encounter."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, finished, form_data, form_dialog, intent_of, posted
from campaigns.words import word
from rules.encounters import Encounter
from world.encounters import actions
from world.encounters.forms import KINDS, MeetingForm, RollEncounterForm
from world.models import Meeting


@campaign_view("GET", "POST", gm_only=True)
def roll(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = RollEncounterForm(viewer, form_data(request), lead=request.GET.get("lead", ""))

    def submit(intent: Intent) -> Done[str]:
        data = form.cleaned_data
        return actions.roll(
            intent, character_ids=data["characters"], threat=data["threat"], kind=data["kind"]
        )

    return form_dialog(request, viewer, form, submit, title=_("Random encounter"), button=_("Roll"))


@campaign_view("POST", gm_only=True)
def reroll(request: HttpRequest, viewer: Viewer, encounter_id: str) -> HttpResponse:
    kind = request.POST.get("kind", "")
    if kind not in dict(KINDS):
        raise Http404
    done = actions.reroll(intent_of(request, viewer), encounter_id=encounter_id, kind=kind)
    return finished(request, viewer, done)


@campaign_view("GET", "POST", gm_only=True)
def edit(request: HttpRequest, viewer: Viewer, encounter_id: str) -> HttpResponse:
    meeting = get_object_or_404(Meeting, campaign=viewer.campaign, pk=encounter_id, fight=None)
    form = MeetingForm(viewer, meeting, posted(request))
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.edit(intent, encounter_id=encounter_id, **form.arguments()),
        title=word(Encounter(meeting.kind)),
    )
