"""The list of characters, and what is done to a character as a whole."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.memory import all_of, remembered
from campaigns.selectors.journal import present
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, finished, form_dialog, intent_of, posted, show
from characters import selectors
from characters.actions import roster
from characters.forms.sheet import HandOverForm
from characters.models import Status
from characters.ready.selectors import ready_cards

IN_THE_MAKING = (Status.DRAFT, Status.SUBMITTED)


@remembered
def _member_ids(viewer: Viewer) -> set[int]:
    return set(viewer.campaign.memberships.values_list("user_id", flat=True))


@campaign_view("GET")
def characters(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    listed = {character.pk: character for character in all_of(viewer, selectors.roster_of)}
    in_play = selectors.figures_among(viewer, [pk for pk, each in listed.items() if each.in_play])
    rows = [(selectors.card_for(viewer, figure), listed[figure.pk]) for figure in in_play]
    left_over = {character.pk for character in all_of(viewer, selectors.leftovers)}
    context = {
        "offered": ready_cards(viewer),
        "members": _member_ids(viewer),
        "drafts": [character for character in listed.values() if character.status in IN_THE_MAKING],
        "party": [(card, character.owner) for card, character in rows if not card.is_npc],
        "npcs": [card for card, _character in rows if card.is_npc and card.id not in left_over],
        "leftovers": [card for card, _character in rows if card.id in left_over],
        "game_buttons": f"{viewer.campaign.system}/new_character.html",
    }
    return show(request, viewer, "characters/list.html", context)


@campaign_view("GET", "POST")
def hand_over(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    character = selectors.kept_figure(viewer, character_id).character
    form = HandOverForm(viewer, posted(request), character)
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: roster.hand_over(
            intent,
            character_id=character_id,
            owner_id=form.cleaned_data["owner"],
            npc=form.cleaned_data.get("role"),
        ),
        title=_("Hand over the character"),
        go_to=lambda done: viewer.address("characters"),
    )


@campaign_view("POST")
def delete(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    done = roster.delete(intent_of(request, viewer), character_id=character_id)
    if "leave" in request.POST:
        messages.success(request, " ".join(line.text for line in present(done.entry, viewer).lines))
    leave = viewer.address("characters") if "leave" in request.POST else ""
    return finished(request, viewer, done, leave)
