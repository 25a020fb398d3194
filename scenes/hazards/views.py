"""The dialog for a hazard, and the buttons that the table offers for one."""

from collections.abc import Iterator

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, posted
from scenes.hazards import actions
from scenes.hazards.forms import HazardForm
from scenes.hazards.kinds import kinds_in
from scenes.models import Hazard
from scenes.preparing.steps import row_in
from scenes.preparing.tools import Tool, cells_in
from scenes.selectors import kept_scene
from scenes.table.offers import Offer, Spot


@campaign_view("GET", "POST", gm_only=True)
def write(request: HttpRequest, viewer: Viewer, scene_id: str, hazard_id: str = "") -> HttpResponse:
    """`?type=` picks its kind."""
    scene, kinds = kept_scene(viewer, scene_id), kinds_in(viewer.campaign.system)
    hazard = row_in(scene, Hazard, hazard_id) if hazard_id else None
    kind = kinds.get(request.GET.get("type") or (hazard.spec["type"] if hazard else next(iter(kinds))))
    if kind is None:
        raise Http404
    form, where = HazardForm(viewer, posted(request), kind, hazard), request.GET.get("cells", "")
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.write_hazard(
            intent, scene_id=scene_id, hazard_id=hazard_id, cells=cells_in(where), **form.arguments()
        ),
        title=_("Hazard"),
        template="scenes/hazard.html",
        context={"kinds": kinds.values(), "cells": where},
    )


def offers_at(spot: Spot) -> Iterator[Offer]:
    for mark in (mark for mark in spot.marks if mark.hazard and spot.viewer.is_gm):
        at = [spot.viewer.campaign.slug, spot.view.stage.scene.id, mark.id]
        if mark.public:
            yield Offer(_("Hide from the players"), reverse("hide-hazard", args=at), icon="eye-slash")
        else:
            yield Offer(_("Show to the players"), reverse("show-hazard", args=at), icon="eye")
        yield Offer(_("Change the hazard"), reverse("edit-hazard", args=at), "get", "pencil-square")
        yield Offer(_("Remove the hazard"), reverse("remove-hazard", args=at), icon="trash")


TOOL = Tool(
    "hazard",
    _("Hazard"),
    "exclamation-triangle",
    _("Paint the cells that it covers, then choose what it is."),
    "new-hazard",
    "edit-hazard",
    kinds=("anomaly", "hot_spot", "trap", "horror"),
    brush=True,
)
