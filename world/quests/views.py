from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, posted, show
from campaigns.words import listed
from characters.views.items import catalogue_dialog
from world.models import Quest
from world.quests import actions
from world.quests.forms import PayForm, QuestForm, RewardForm
from world.quests.selectors import known_quests, quest_cards


@campaign_view("GET")
def quests(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context = {"tab": "quests", "cards": quest_cards(viewer), "statuses": Quest.Status.choices}
    return show(request, viewer, "world/quests.html", context)


@campaign_view("GET", "POST", gm_only=True)
def write_quest(request: HttpRequest, viewer: Viewer, quest_id: str = "") -> HttpResponse:
    quest = get_object_or_404(known_quests(viewer), pk=quest_id) if quest_id else Quest()
    quest.giver = quest.giver or request.GET.get("giver", "")
    form = QuestForm(viewer, posted(request), quest)
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.write_quest(intent, quest_id=quest_id, values=form.cleaned_data),
        title=quest.name or _("New quest"),
        template="world/quest_form.html",
    )


@campaign_view("GET", "POST", gm_only=True)
def reward(request: HttpRequest, viewer: Viewer, quest_id: str) -> HttpResponse:
    form = RewardForm(viewer, posted(request), get_object_or_404(known_quests(viewer), pk=quest_id))
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.write_quest(intent, quest_id=quest_id, values=form.columns()),
        title=_("Reward"),
    )


@campaign_view("GET", "POST", gm_only=True)
def add_item(request: HttpRequest, viewer: Viewer, quest_id: str) -> HttpResponse:
    get_object_or_404(known_quests(viewer), pk=quest_id)
    return catalogue_dialog(request, viewer, partial(actions.add_item, quest_id=quest_id))


@campaign_view("GET", "POST", gm_only=True)
def pay(request: HttpRequest, viewer: Viewer, quest_id: str) -> HttpResponse:
    quest = get_object_or_404(known_quests(viewer), pk=quest_id)
    form, card = PayForm(viewer, posted(request), quest), quest_cards(viewer, pk=quest_id)[0]

    def submit(intent: Intent) -> Done[None]:
        data = dict(form.cleaned_data)
        return actions.pay(intent, quest_id=quest_id, character_ids=data.pop("characters"), **data)

    intro = listed([*card.rewards, *(name for _key, name in card.items)], " · ")
    return form_dialog(
        request, viewer, form, submit, title=quest.name, button=_("Finish and pay"), context={"intro": intro}
    )
