from django.urls import path

from campaigns.views.base import button
from story.people import actions, views

_PERSON = "world/people/<slug:person_id>/"

urlpatterns = [
    path(_PERSON, views.person, name="person"),
    path(f"{_PERSON}meet/", button(actions.meet_person), name="meet-person"),
]
