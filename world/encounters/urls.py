from django.urls import include, path

from campaigns.views.base import button
from world.encounters import actions, views

_of_an_encounter = [
    path("", views.edit, name="edit-encounter"),
    path("reroll/", views.reroll, name="reroll-encounter"),
    path("play/", button(actions.play), name="play-encounter"),
    path("join/<int:side>/", button(actions.join_skirmish), name="join-skirmish"),
    path("dismiss/", button(actions.dismiss), name="dismiss-encounter"),
]

urlpatterns = [
    path("encounters/", views.roll, name="roll-encounter"),
    path("encounters/<slug:encounter_id>/", include(_of_an_encounter)),
]
