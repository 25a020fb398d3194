from django.urls import include, path

from campaigns.views.base import button
from world.encounters import actions as encounters
from world.encounters import views as encounter_views
from world.map import actions, views
from world.travel import actions as travel
from world.travel import views as travel_views

_of_a_feature = [
    path("", views.edit, name="map-edit"),
    path("shape/", views.reshape, name="map-reshape"),
    path("discover/", button(actions.discover), name="map-discover"),
    path("remove/", button(actions.remove), name="map-remove"),
]
_of_an_encounter = [
    path("", encounter_views.edit, name="edit-encounter"),
    path("reroll/", encounter_views.reroll, name="reroll-encounter"),
    path("play/", button(encounters.play), name="play-encounter"),
    path("join/<int:side>/", button(encounters.join_skirmish), name="join-skirmish"),
    path("dismiss/", button(encounters.dismiss), name="dismiss-encounter"),
]

urlpatterns = [
    path("map/", views.page, name="map"),
    path("map/tile/", views.tile, name="map-tile"),
    path("map/settings/", views.settings, name="map-settings"),
    path("map/picture/", views.picture, name="map-picture"),
    path("map/picture/upload/", views.upload, name="map-upload"),
    *(path(f"map/new/{kind}/", views.add, {"kind": kind}, name=f"map-add-{kind}") for kind in actions.KINDS),
    path("map/new/marker/", views.add_marker, name="map-add-marker"),
    path("map/features/<slug:feature_id>/", include(_of_a_feature)),
    path("map/places/<slug:place_id>/put/", views.put, name="map-put"),
    path("travel/", travel_views.set_out, name="travel"),
    path("travel/<slug:journey_id>/go-on/", travel_views.go_on, name="go-on"),
    path("travel/<slug:journey_id>/give-up/", button(travel.give_up), name="give-up-journey"),
    path("encounters/", encounter_views.roll, name="roll-encounter"),
    path("encounters/<slug:encounter_id>/", include(_of_an_encounter)),
]
