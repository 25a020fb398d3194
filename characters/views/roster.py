"""The list of characters, and what is done to a character as a whole."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, finished, form_dialog, intent_of, posted, show
from characters import selectors
from characters.actions import roster
from characters.forms.sheet import HandOverForm
from characters.models import Status


@campaign_view("GET")
def characters(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    known = selectors.known_to(viewer)
    listed = known if viewer.is_gm else known.filter(is_npc=False) | selectors.kept_by(viewer)
    rows = [
        (selectors.card_for(viewer, figure), figure.character)
        for figure in selectors.figures(
            viewer, listed.filter(status__in=selectors.IN_PLAY).select_related("owner")
        )
    ]
    context = {
        "drafts": known.filter(status__in=(Status.DRAFT, Status.SUBMITTED))
        .select_related("owner")
        .order_by("name"),
        "party": [(card, character.owner) for card, character in rows if not card.is_npc],
        "npcs": [card for card, _character in rows if card.is_npc],
        "game_buttons": f"{viewer.campaign.system}/new_character.html",
    }
    return show(request, viewer, "characters/list.html", context)


@campaign_view("GET", "POST")
def hand_over(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    character = selectors.kept_figure(viewer, character_id).character
    form = HandOverForm(viewer, posted(request), character.owner_id)
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: roster.hand_over(
            intent, character_id=character_id, owner_id=form.cleaned_data["owner"]
        ),
        title=_("Hand over the character"),
        go_to=lambda done: reverse("characters", args=[viewer.campaign.slug]),
    )


@campaign_view("POST")
def delete(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    done = roster.delete(intent_of(request, viewer), character_id=character_id)
    leave = reverse("characters", args=[viewer.campaign.slug]) if "leave" in request.POST else ""
    return finished(request, viewer, done, leave)
