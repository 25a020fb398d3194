from django.urls import include, path

from campaigns.views.base import button
from story.clues import actions, views

_CLUE = "world/clues/<slug:clue_id>/"
_SPOTS = "scenes/<slug:scene_id>/edit/clues/"

urlpatterns = [
    path("world/board/", include("story.clues.board.urls")),
    path("world/clues/", views.clues, name="clues"),
    path("world/clues/new/", views.write, name="new-clue"),
    path("world/clues/unfound/", views.unfound, name="unfound-clues"),
    path(_CLUE, views.clue, name="clue"),
    path(f"{_CLUE}edit/", views.write, name="edit-clue"),
    path(f"{_CLUE}delete/", views.delete, name="delete-clue"),
    path(f"{_CLUE}give/", views.give, name="give-clue"),
    path(f"{_CLUE}share/", button(actions.share_clue), name="share-clue"),
    path(f"{_CLUE}hide/", button(actions.hide_clue), name="hide-clue"),
    path(f"{_CLUE}place/", views.spot, name="place-clue"),
    path(f"{_SPOTS}new/", views.spot, name="new-spot"),
    path(f"{_SPOTS}<slug:spot_id>/", views.spot, name="edit-spot"),
    path(f"{_SPOTS}<slug:spot_id>/remove/", button(actions.unplace_clue), name="remove-spot"),
    path(
        "scene/searching/<slug:character_id>/clues/<slug:spot_id>/",
        button(actions.examine),
        name="examine-clue",
    ),
]
