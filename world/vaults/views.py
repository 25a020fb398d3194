"""The page that takes the files."""

from contextlib import ExitStack

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, posted
from world.folders.selectors import folders_of
from world.folders.views import address_of, chosen_folder
from world.vaults import actions, files, planning
from world.vaults.forms import VaultForm


@campaign_view("GET", "POST", gm_only=True)
def import_notes(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = VaultForm(posted(request), request.FILES or None, initial={"folder": chosen_folder(request)})

    def submit(intent: Intent) -> Done[None]:
        data = form.cleaned_data
        with ExitStack() as opened:
            name, sent = files.gather([opened.enter_context(file) for file in data["sent"]])
            data["folder"] = data["folder"] or name
            plan = planning.plan(viewer, data["folder"], sent)
        return actions.import_notes(intent, plan=plan)

    return form_dialog(
        request,
        viewer,
        form,
        submit,
        title=_("Notes from files"),
        button=_("Bring them in"),
        template="notes/import.html",
        context={"folders": folders_of(viewer)},
        go_to=lambda done: address_of(viewer, form.cleaned_data["folder"], imported=done.entry.pk),
    )
