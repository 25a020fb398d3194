"""The dialog of a throw at a cell: what to throw, its chance, and where it is aimed."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Refusal
from campaigns.forms import RollForm
from campaigns.viewer import Viewer
from campaigns.views.base import asks_odds, campaign_view, form_data, form_dialog, show
from campaigns.words import counted, listed, phrase
from characters.selectors import figures_among, kept_figure
from combat.forms import cell_fields
from combat.game import game_of
from combat.throwing import actions
from combat.throwing.marks import preview
from inventory.models import Carrying, Item
from rules.grid import Cell
from scenes.selectors import view_round


class ThrowForm(RollForm):
    item = forms.ChoiceField(
        label=_("What to throw"), error_messages={"invalid_choice": _("That cannot be thrown.")}
    )

    def __init__(self, viewer: Viewer, data: Any, items: list[Item], size: Cell, **initial: Any) -> None:
        super().__init__(viewer, data, initial=initial)
        self.set_choices("item", [(item.pk, counted(item.name, item.quantity)) for item in items])
        self.fields |= cell_fields(size)
        if not viewer.is_gm:
            del self.fields["hidden"]


@campaign_view("GET", "POST")
def throw(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    thrower, view, game = kept_figure(viewer, character_id), view_round(viewer, character_id), game_of(viewer)
    if view is None:
        raise Refusal(phrase(_("%(who)s is not on a scene's grid."), who=thrower))
    items = sorted(game.throwable(thrower), key=lambda item: (item.place != Carrying.CARRIED, str(item)))
    if not items:
        raise Refusal(_("There is nothing to throw."))
    data, start, size = form_data(request), view.pieces[character_id].cell, view.terrain.plan.size
    asked = ThrowForm(viewer, data or request.GET, items, size)
    asked.is_valid()
    answers = {"item": items[0].pk, "x": start[0], "y": start[1], **asked.cleaned_data}
    cell, item = (answers["x"], answers["y"]), next(item for item in items if item.pk == answers["item"])
    prospect = game.prospect(viewer, thrower, item, view, cell)
    caught = figures_among(viewer, view.caught(cell, prospect.radius or 0))
    context = {
        "prospect": prospect,
        "caught": caught,
        **preview(viewer, view, start, cell, prospect.radius or 0),
    }
    if asks_odds(request):
        return show(request, viewer, "combat/throw_odds.html", context)
    return form_dialog(
        request,
        viewer,
        ThrowForm(viewer, data, items, size, **answers),
        lambda intent: actions.throw(
            intent, character_id=character_id, item_id=item.pk, x=cell[0], y=cell[1]
        ),
        title=listed([thrower, _("Throw something")], " · "),
        button=_("Throw it"),
        template="combat/throw.html",
        context=context,
    )
