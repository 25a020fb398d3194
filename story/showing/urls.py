from django.urls import path

from campaigns.views.base import button
from story.showing import actions, views

urlpatterns = [
    path("show/<slug:kind>/<slug:thing_id>/", button(actions.show_thing), name="show"),
    path("show/<slug:kind>/<slug:thing_id>/to/", views.show_to_some, name="show-to"),
]
