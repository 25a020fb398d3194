from functools import partial

from django.urls import path

from campaigns.views.base import button
from world.factions import actions, views

_reveal = partial(actions.write_faction, values={"hidden": False})

urlpatterns = [
    path("factions/", views.factions, name="factions"),
    path("factions/new/", views.write_faction, name="new-faction"),
    path("factions/<slug:faction_id>/edit/", views.write_faction, name="edit-faction"),
    path("factions/<slug:faction_id>/remove/", button(actions.remove_faction), name="remove-faction"),
    path("factions/<slug:faction_id>/reveal/", button(_reveal), name="reveal-faction"),
    path("standing/", views.change_standing, name="change-standing"),
]
