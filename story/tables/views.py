"""Listing, reading, editing and rolling random tables."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, finished, form_dialog, intent_of, posted, show
from campaigns.views.real_dice import tap_or_dialog
from story.tables import actions, selectors
from story.tables.forms import AreaForm, TableForm
from story.tables.layout import layout_of
from story.tables.models import RandomTable


def _address(viewer: Viewer, table_id: str | None) -> str:
    return viewer.address("random-table", table_id) if table_id else viewer.address("tables")


@campaign_view("GET")
def tables(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context = {"tab": "tables", "cards": selectors.table_cards(viewer)}
    return show(request, viewer, "tables/list.html", context)


@campaign_view("GET", gm_only=True)
def pick(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context = {"title": _("Random tables"), "cards": selectors.table_cards(viewer)}
    return show(request, viewer, "tables/pick.html", context)


@campaign_view("GET")
def table(request: HttpRequest, viewer: Viewer, table_id: str) -> HttpResponse:
    stored = selectors.known_table(viewer, table_id)
    card = next(card for card in selectors.table_cards(viewer) if card.id == table_id)
    context = {"tab": "tables", "card": card, "layout": layout_of(viewer, stored) if viewer.is_gm else None}
    return show(request, viewer, "tables/table.html", context)


@campaign_view("GET", "POST", gm_only=True)
def edit(request: HttpRequest, viewer: Viewer, table_id: str = "") -> HttpResponse:
    stored = selectors.known_table(viewer, table_id) if table_id else None
    draft = stored or RandomTable()
    form = TableForm(viewer, posted(request), stored, request.GET.get("area", ""))
    draft.text = request.POST.get("text", draft.text)
    context = {"layout": layout_of(viewer, draft) if draft.text.strip() else None}
    if "preview" in request.POST:
        return show(request, viewer, "tables/layout.html", context)
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.write_table(intent, table_id=table_id, **form.arguments()),
        title=_("Edit the table") if stored else _("New table"),
        template="tables/edit.html",
        context=context,
        go_to=lambda done: _address(viewer, done.value or table_id),
    )


@campaign_view("POST", gm_only=True)
def remove(request: HttpRequest, viewer: Viewer, table_id: str) -> HttpResponse:
    done = actions.remove_table(intent_of(request, viewer), table_id=table_id)
    return finished(request, viewer, done, _address(viewer, None))


@campaign_view("GET", "POST")
def roll(request: HttpRequest, viewer: Viewer, table_id: str) -> HttpResponse:
    """With `secret`, only the GM and the roller read it."""
    stored, secret = selectors.known_table(viewer, table_id), "secret" in (*request.GET, *request.POST)

    def submit(intent: Intent) -> Done[Any]:
        return actions.roll_table(replace(intent, hidden=secret), table_id=table_id)

    return tap_or_dialog(request, viewer, submit, stored.name)


@campaign_view("GET", "POST", gm_only=True)
def settle(request: HttpRequest, viewer: Viewer, area_id: str) -> HttpResponse:
    area, form = selectors.known_area(viewer, area_id), AreaForm(viewer, posted(request), area_id)
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.settle(intent, area_id=area_id, **form.cleaned_data),
        title=str(area),
        template="tables/settle.html",
        context={"area_id": area_id},
    )
