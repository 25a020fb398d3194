from django.urls import path

from campaigns.views.base import button
from characters.by_post import actions, views

urlpatterns = [
    path("journal/write/", views.write, name="write-post"),
    path("rolls/ask/", views.ask, name="ask-roll"),
    path("rolls/<slug:call_id>/answer/", views.answer, name="answer-roll"),
    path("rolls/<slug:call_id>/withdraw/", button(actions.withdraw_roll), name="withdraw-roll"),
]
