"""Adding an item from the catalogue, and passing things and money about."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.memory import remembered_as_is
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, posted, show
from campaigns.words import phrase
from characters.actions import handing, items
from characters.actions.access import item_of
from characters.forms.items import APART, AddItemForm, GiveMoneyForm, MoveForm, PartForm
from characters.game import game_of
from characters.money import money_of
from characters.selectors import kept_figure
from inventory.models.catalogue import name_of
from inventory.selectors import SHARED, alike, catalogue_for, lying_in, matching, rules_for, updates_for
from rules.explain import Named

MOST_FOUND = 30


@remembered_as_is
def _found(viewer: Viewer, query: str) -> list[tuple[str, Named, list[str]]]:
    specs = (row.spec() for row in matching(catalogue_for(viewer), query)[:MOST_FOUND])
    return [(spec["key"], name_of(spec), rules_for(viewer.campaign.system).summary(spec)) for spec in specs]


def catalogue_dialog(
    request: HttpRequest, viewer: Viewer, add: Callable[..., Done[None]], **context: Any
) -> HttpResponse:
    """Search the catalogue, and call `add(intent, key=, quantity=, known=)` with the choice."""
    form = AddItemForm(viewer, posted(request))
    query = (request.POST or request.GET).get("q", "")
    found = _found(viewer, query)

    def submit(intent: Intent) -> Done[None]:
        data = form.cleaned_data
        return add(intent, key=data["item"], quantity=data["quantity"], known=data.get("known", False))

    return form_dialog(
        request,
        viewer,
        form,
        submit,
        title=_("Add an item"),
        template="characters/add_item.html",
        context={"found": found, "query": query, "cut": len(found) == MOST_FOUND, **context},
    )


def part_dialog(
    request: HttpRequest, viewer: Viewer, take: Callable[..., Done[None]], what: Any, count: int
) -> HttpResponse:
    """Ask how much of a stack to take, and call `take(intent, quantity=)`."""
    form = PartForm(posted(request), initial={"quantity": max(count // 2, 1)})
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: take(intent, quantity=form.cleaned_data["quantity"]),
        title=what,
        button=_("Take"),
    )


@campaign_view("GET", "POST")
def add_item(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    kept_figure(viewer, character_id)
    add = partial(items.add_item, character_id=character_id)
    return catalogue_dialog(request, viewer, add, character_id=character_id)


@campaign_view("GET", "POST")
def move_item(request: HttpRequest, viewer: Viewer, character_id: str, item_id: str) -> HttpResponse:
    item = item_of(kept_figure(viewer, character_id), item_id)
    form = MoveForm(viewer, posted(request), character_id, item, apart=APART in request.GET)
    title = items.counted(item.name, item.quantity)
    return form_dialog(request, viewer, form, form.send, title=title, button=_("Move it"))


@campaign_view("GET", "POST")
def give_money(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    money = money_of(viewer, kept_figure(viewer, character_id))
    form = GiveMoneyForm(viewer, posted(request), character_id)
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: handing.give_money(
            intent,
            character_id=character_id,
            target_id=form.cleaned_data["to"],
            amount=form.cleaned_data["amount"],
        ),
        title=_("Give money"),
        button=_("Give"),
        context={"intro": phrase(_("In the purse: %(money)s"), money=money)},
    )


@campaign_view("GET", "POST")
def pick_up_part(request: HttpRequest, viewer: Viewer, character_id: str, item_id: str) -> HttpResponse:
    kept_figure(viewer, character_id)
    item = get_object_or_404(lying_in(viewer, *SHARED), pk=item_id)
    take = partial(items.pick_up, character_id=character_id, item_id=item_id)
    return part_dialog(request, viewer, take, items.counted(item.name, item.quantity), item.quantity)


@campaign_view("GET")
def item_menu(request: HttpRequest, viewer: Viewer, character_id: str, item_id: str) -> HttpResponse:
    """Fetched as it opens: the menus of a full pack would outweigh the rest of the sheet."""
    figure, system = kept_figure(viewer, character_id), viewer.campaign.system
    viewer.require_player()
    item = item_of(figure, item_id)
    context = {
        "item": item,
        "id": item.pk,
        "owner": figure.pk,
        "row": game_of(viewer).item_row(figure, item),
        "light": next((light for light in figure.lights if light.item.pk == item.pk), None),
        "merges": bool(alike(item, figure.items, system)),
        "outdated": bool(updates_for(viewer, [item])),
    }
    return show(request, viewer, f"{system}/sheet/item_menu.html", context)
