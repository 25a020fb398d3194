from django.urls import path

from campaigns.views.base import button
from story.people import actions, staging, views

_PERSON, _TIE = "world/people/<slug:person_id>/", "world/ties/<slug:tie_id>/"

urlpatterns = [
    path("world/people/", views.people, name="people"),
    path("world/people/new/", views.new_person, name="new-person"),
    path("world/people/adopt/", button(actions.adopt_names), name="adopt-people"),
    path(_PERSON, views.person, name="person"),
    path(f"{_PERSON}edit/", views.edit_person, name="edit-person"),
    path(f"{_PERSON}remove/", views.remove_person, name="remove-person"),
    path(f"{_PERSON}meet/", button(actions.meet_person), name="meet-person"),
    path(f"{_PERSON}hide/", button(actions.hide_person), name="hide-person"),
    path(f"{_PERSON}unmask/", button(actions.unmask), name="unmask-person"),
    path(f"{_PERSON}shop/", views.open_shop, name="person-shop"),
    path(f"{_PERSON}sheet/", views.give_sheet, name="person-sheet"),
    path(f"{_PERSON}place/", views.place_person, name="place-person"),
    path(f"{_PERSON}withdraw/", button(staging.withdraw), name="withdraw-person"),
    path(f"{_PERSON}fight/", views.fight, name="person-fights"),
    path(f"{_PERSON}tie/", views.write_tie, name="new-tie"),
    path(f"{_TIE}edit/", views.write_tie, name="edit-tie"),
    path(f"{_TIE}reveal/", button(actions.reveal_tie), name="reveal-tie"),
    path(f"{_TIE}remove/", button(actions.remove_tie), name="remove-tie"),
]
