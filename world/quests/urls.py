from django.urls import path

from campaigns.views.base import button
from world.quests import actions, views

_QUEST = "quests/<slug:quest_id>/"

urlpatterns = [
    path("", views.quests, name="world"),
    path("quests/new/", views.write_quest, name="new-quest"),
    path(f"{_QUEST}edit/", views.write_quest, name="edit-quest"),
    path(f"{_QUEST}remove/", button(actions.remove_quest), name="remove-quest"),
    path(f"{_QUEST}accept/", button(actions.accept_quest), name="accept-quest"),
    path(f"{_QUEST}mark/<slug:status>/", button(actions.mark_quest), name="mark-quest"),
    path(f"{_QUEST}reward/", views.reward, name="quest-reward"),
    path(f"{_QUEST}items/", views.add_item, name="add-reward-item"),
    path(f"{_QUEST}items/<slug:key>/remove/", button(actions.remove_item), name="remove-reward-item"),
    path(f"{_QUEST}pay/", views.pay, name="pay-quest"),
]
