from django.urls import include, path

from campaigns.views.base import button
from world.map import actions, views

_of_a_feature = [
    path("", views.edit, name="map-edit"),
    path("shape/", views.reshape, name="map-reshape"),
    path("discover/", button(actions.discover), name="map-discover"),
    path("remove/", button(actions.remove), name="map-remove"),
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
    path("map/places/", views.places, name="map-places"),
    path("map/places/<slug:place_id>/put/", views.put, name="map-put"),
    path("map/places/<slug:place_id>/buttons/", views.place_more, name="place-more"),
]
