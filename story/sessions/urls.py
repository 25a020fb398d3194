from django.urls import path

from campaigns.views.base import button
from story.sessions import actions, views

_SESSION = "world/sessions/<int:number>/"
_PLAN = "world/sessions/plan/"

urlpatterns = [
    path("world/sessions/", views.sessions, name="sessions"),
    path(_SESSION, views.read, name="session"),
    path(f"{_SESSION}date/", views.schedule, name="schedule-session"),
    path(f"{_SESSION}cancel/", button(actions.cancel), name="cancel-session"),
    path(f"{_SESSION}answer/<int:minute>/<slug:reply>/", views.answer, name="answer-session"),
    path(f"{_SESSION}calendar.ics", views.calendar, name="session-calendar"),
    path(f"{_SESSION}end/", views.end, name="end-session"),
    path(f"{_SESSION}edit/", views.edit_recap, name="edit-recap"),
    path(f"{_SESSION}greeting/", views.greeting, name="greeting"),
    path(f"{_PLAN}add/", views.add_to_plan, name="add-to-plan"),
    path(f"{_PLAN}write/", views.write_plan, name="write-plan"),
    path(f"{_PLAN}<slug:note_id>/remove/", button(actions.unpin_note), name="unpin-note"),
    path(f"{_PLAN}<slug:note_id>/raise/", button(actions.raise_note), name="raise-note"),
]
