"""Adding an item from the catalogue."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, posted
from characters.actions import items
from characters.forms import AddItemForm
from characters.selectors import kept_figure
from inventory.selectors import catalogue_for, matching, rules_for

MOST_FOUND = 30


@campaign_view("GET", "POST")
def add_item(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    kept_figure(viewer, character_id)
    form = AddItemForm(viewer, posted(request))
    query = (request.POST or request.GET).get("q", "")
    summary = rules_for(viewer.campaign.system).summary
    found = [(row, summary(row.spec())) for row in matching(catalogue_for(viewer), query)[:MOST_FOUND]]

    def submit(intent: Intent) -> Done[None]:
        row = form.cleaned_data["item"]
        quantity = form.cleaned_data["quantity"] or row.spec().get("pack", 1)
        return items.add_item(intent, character_id=character_id, key=row.key, quantity=quantity)

    return form_dialog(
        request,
        viewer,
        form,
        submit,
        title=_("Add an item"),
        template="characters/add_item.html",
        context={"found": found, "query": query, "cut": len(found) == MOST_FOUND},
    )
