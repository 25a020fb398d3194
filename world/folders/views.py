"""The list of notes, folder by folder."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaigns.selectors import journal
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, posted, show
from campaigns.words import phrase
from world.folders import actions, paths, selectors
from world.folders.forms import MoveForm


def address_of(viewer: Viewer, folder: str, **query: str) -> str:
    return reverse("notes", args=[viewer.campaign.slug], query=({"folder": folder} if folder else {}) | query)


def chosen_folder(request: HttpRequest) -> str:
    return paths.tidy(request.GET.get("folder", "")[: paths.LONGEST])


@campaign_view("GET")
def notes(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """With `imported`, the summary that this entry holds."""
    query = request.GET
    context = selectors.shelf(viewer, chosen_folder(request), query.get("title", ""), query.get("page", ""))
    if viewer.is_gm and query.get("imported", "").isalnum():
        context["imported"] = journal.present(journal.entry_for(viewer, query["imported"]), viewer)
    return show(request, viewer, "notes/list.html", {"tab": "notes", **context})


@campaign_view("GET", "POST", gm_only=True)
def move(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    folder = chosen_folder(request)
    form = MoveForm(posted(request), initial={"to": folder})
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.move_folder(intent, folder=folder, **form.cleaned_data),
        title=_("Rename or move the folder"),
        go_to=lambda _done: address_of(viewer, form.cleaned_data["to"]),
    )


@campaign_view("GET", "POST", gm_only=True)
def delete(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    folder = chosen_folder(request)
    intro = _("Its notes go with it: %(count)s. The GM can bring them back from the journal.")
    return form_dialog(
        request,
        viewer,
        forms.Form(posted(request)),
        lambda intent: actions.delete_folder(intent, folder=folder),
        title=folder or _("Folder"),
        button=_("Delete the folder"),
        context={"intro": phrase(intro, count=selectors.shelf(viewer, folder, "", "")["total"])},
        go_to=lambda _done: address_of(viewer, folder.rpartition("/")[0]),
    )
