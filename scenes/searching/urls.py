from django.urls import include, path

from campaigns.views.base import button
from scenes.searching import actions, views

_of_a_character = [
    path("search/", button(actions.search), name="search-here"),
    path("locks/<slug:door_id>/<slug:way>/", button(actions.beat_lock), name="beat-lock"),
    path("finds/<slug:cache_id>/", button(actions.open_cache), name="open-find"),
    path("bodies/<slug:body_id>/", button(actions.search_fallen), name="search-fallen"),
]

urlpatterns = [
    path("scene/searching/<slug:character_id>/", include(_of_a_character)),
    path("scenes/<slug:scene_id>/edit/new-find/", views.cache, name="new-find"),
    path("scenes/<slug:scene_id>/edit/finds/<slug:cache_id>/", views.cache, name="edit-find"),
]
