"""The GM's dialogs for who is in the fight."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, posted, show
from combat.actions import line_up, turns
from combat.forms import BestiaryForm, InitiativeForm, NumbersForm
from combat.order import Order
from combat.selectors import fight_for, fighting


@campaign_view("GET", "POST", gm_only=True)
def join(request: HttpRequest, viewer: Viewer, by_numbers: bool = False) -> HttpResponse:
    form = (NumbersForm if by_numbers else BestiaryForm)(
        viewer, posted(request), request.GET.get("scene", "")
    )
    form.initial["creature"] = request.GET.get("creature")
    title = _("Add to the fight") if fighting(viewer).exists() else _("Start a fight")
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: line_up.join(intent, **form.arguments()),
        title=title,
        button=title,
        template="combat/join.html",
        context={"by_numbers": by_numbers},
    )


@campaign_view("GET", gm_only=True)
def row_menu(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    """Fetched as it opens: a dozen of them would be a fifth of the table."""
    order = Order.at_a_glance(viewer.campaign, character_id)
    row = fight_for(viewer, order).row_of(character_id) if order else None
    if row is None:
        raise Http404
    return show(request, viewer, "combat/row_menu.html", {"row": row})


@campaign_view("GET", "POST", gm_only=True)
def initiative(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    order = Order.whole(viewer.campaign)
    seat = order.seat_of(character_id) if order else None
    if seat is None:
        raise Http404
    form = InitiativeForm(posted(request), initial={"initiative": seat.combatant.initiative})
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: turns.set_initiative(intent, character_id=character_id, **form.cleaned_data),
        title=str(seat.figure),
    )
