"""The GM's hazards, and the dialogs for mutation and mental power."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_data, form_dialog, posted
from campaigns.words import listed, phrase
from characters import turns
from characters.models import Status
from characters.selectors import known_to
from characters.zone.actions import mind, radiation
from characters.zone.figure import ZoneFigure
from characters.zone.forms.changes import MutationForm, PowerForm
from characters.zone.forms.hazards import HazardForm
from characters.zone.selectors import zone_figure


def _present(viewer: Viewer, chosen: list[str]) -> list[ZoneFigure]:
    """The party, then whoever else is in the fight or was chosen."""
    named = known_to(viewer).filter(pk__in=[pk for pk in chosen if pk.isalnum()])
    found = (turns.current().at_hand(viewer) | named).filter(status=Status.ACTIVE)
    return sorted(ZoneFigure.load(found, viewer.settings), key=lambda figure: figure.character.is_npc)


def hazard(form_class: type[HazardForm]) -> Callable[..., HttpResponse]:
    """The dialog of one kind of hazard."""

    @campaign_view("GET", "POST", gm_only=True)
    def view(request: HttpRequest, viewer: Viewer) -> HttpResponse:
        chosen = (request.POST or request.GET).getlist("character_ids")
        present = _present(viewer, chosen)
        party = [figure.pk for figure in present if not figure.character.is_npc]
        form = form_class(viewer, form_data(request), present, chosen or party)
        # A hazard on the map brings its answers in the address.
        form.initial.update(item for item in request.GET.items() if item[0] != "character_ids")
        return form_dialog(
            request,
            viewer,
            form,
            form.submit,
            title=form.title,
            button=_("Apply"),
            template="zone/hazards/form.html",
        )

    return view


@campaign_view("GET", "POST", gm_only=True)
def mutate(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    figure, form = zone_figure(viewer, character_id), MutationForm(viewer, posted(request))
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: radiation.mutate(
            intent, character_id=character_id, key=form.cleaned_data["key"], left=form.cleaned_data["left"]
        ),
        title=listed([figure, _("Mutation")], " · "),
        button=_("Apply"),
    )


@campaign_view("GET", "POST")
def use_power(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    figure, form = zone_figure(viewer, character_id), PowerForm(posted(request))
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: mind.use_power(intent, character_id=character_id, **form.cleaned_data),
        title=_("Use mental power"),
        button=_("Apply"),
        context={"intro": phrase(_("Mental energy left: %(left)s."), left=figure.vitals.mental)},
    )
