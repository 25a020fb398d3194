from django.urls import path

from campaigns.views.base import button
from world.travel import actions, views

urlpatterns = [
    path("travel/", views.set_out, name="travel"),
    path("travel/<slug:journey_id>/go-on/", views.go_on, name="go-on"),
    path("travel/<slug:journey_id>/give-up/", button(actions.give_up), name="give-up-journey"),
]
