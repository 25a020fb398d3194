"""A section as a spreadsheet, through the importer that admin uses."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import get_language

from campaigns.engine import Refusal
from campaigns.engine.perform import done_before
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, intent_of, show
from inventory.actions import MOST_OWN, check_room_for_own
from inventory.spreadsheets import files, limits
from inventory.spreadsheets.cells import Unreadable
from inventory.spreadsheets.plans import Plan, plan_import
from inventory.spreadsheets.tables import Table
from inventory.spreadsheets.uploads import UploadForm
from world.catalogue.actions import import_own_rows
from world.catalogue.sections import WORDS, table_for


@campaign_view("GET", gm_only=True)
def download(request: HttpRequest, viewer: Viewer, section: str) -> HttpResponse:
    rows = Table(table_for(viewer, section)).exported()
    data = files.write(rows, "xlsx", russian_excel=get_language() == "ru")
    return files.download(data, str(WORDS[section].title), "xlsx")


def _is_confirmed(request: HttpRequest, plan: Plan) -> bool:
    return (
        not plan.errors
        and bool(plan.added or plan.changed)
        and request.POST.get("seen") == plan.fingerprint()
    )


@campaign_view("GET", "POST", gm_only=True)
def upload(request: HttpRequest, viewer: Viewer, section: str) -> HttpResponse:
    table, form, intent = table_for(viewer, section), UploadForm(request), intent_of(request, viewer)
    back = redirect("catalogue-section", viewer.campaign.slug, section)
    if "seen" in request.POST and done_before(intent):
        return back
    context: dict[str, Any] = {"section": section, "title": WORDS[section].title, "form": form}
    context |= {"megabytes": limits.MOST_BYTES // limits.MEGABYTE, "rows": MOST_OWN}
    if form.is_valid():
        try:
            plan = plan_import(table, form.cleaned_data["data"])
            newly_own = [*plan.added, *(change for change in plan.changed if not change.row.campaign_id)]
            check_room_for_own(viewer.campaign, len(newly_own))
            if _is_confirmed(request, plan):
                import_own_rows(intent, section=section, specs=plan.specs())
                messages.success(request, plan.summary())
                return back
        except (Unreadable, Refusal) as error:
            form.add_error("file", str(error))
        else:
            context |= plan.preview() | {"ticket": form.hold(), "outdated": "seen" in request.POST}
    return show(request, viewer, "catalogue/import.html", context)
