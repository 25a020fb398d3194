from django.urls import path

from story.clues import views

_CLUE = "world/clues/<slug:clue_id>/"

urlpatterns = [
    path(_CLUE, views.clue, name="clue"),
    path(f"{_CLUE}picture/", views.picture, name="clue-picture"),
]
