"""The dialogs of loot that every game shares."""

from functools import partial
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, posted
from characters.actions import loot
from characters.forms.items import MoneyForm
from characters.selectors import kept_figure
from characters.views.items import catalogue_dialog, part_dialog
from inventory.loot import find_for


@campaign_view("GET", "POST", gm_only=True)
def put_find(request: HttpRequest, viewer: Viewer, **where: Any) -> HttpResponse:
    return catalogue_dialog(request, viewer, partial(loot.put_find, **where))


@campaign_view("GET", "POST", gm_only=True)
def put_money(request: HttpRequest, viewer: Viewer, loot_id: str = "", find_id: str = "") -> HttpResponse:
    find = find_for(viewer, find_id)
    form = MoneyForm(posted(request), initial={"amount": find.money or None} if find else {})
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: loot.put_money(
            intent, amount=form.cleaned_data["amount"], loot_id=loot_id, find_id=find_id
        ),
        title=_("Money"),
    )


@campaign_view("GET", "POST")
def take_part(request: HttpRequest, viewer: Viewer, character_id: str, find_id: str) -> HttpResponse:
    kept_figure(viewer, character_id)
    find = find_for(viewer, find_id)
    if find is None:
        raise Http404
    take = partial(loot.take_find, character_id=character_id, find_id=find_id)
    return part_dialog(
        request, viewer, take, loot.in_words(find), find.item.quantity if find.item else find.money
    )
