from django.urls import include, path
from django.utils.translation import gettext_lazy as _

from campaigns.views.base import button
from campaigns.views.real_dice import rolling_button
from world.encounters import actions, views

_of_an_encounter = [
    path("", views.edit, name="edit-encounter"),
    path("reroll/", views.reroll, name="reroll-encounter"),
    path("play/", rolling_button(actions.play, _("Play it")), name="play-encounter"),
    path(
        "join/<int:side>/", rolling_button(actions.join_skirmish, _("Add to the fight")), name="join-skirmish"
    ),
    path("dismiss/", button(actions.dismiss), name="dismiss-encounter"),
]

urlpatterns = [
    path("encounters/", views.roll, name="roll-encounter"),
    path("encounters/<slug:encounter_id>/", include(_of_an_encounter)),
]
