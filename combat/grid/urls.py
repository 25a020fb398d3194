from django.urls import include, path

from campaigns.views.base import button
from combat.grid import actions, views

_of_the_grid = [
    path("", views.lay_out, name="grid"),
    path("put-away/", button(actions.put_away), name="grid-put-away"),
    path("paint/", views.paint, name="grid-paint"),
    path("background/", views.background, name="grid-background"),
]

urlpatterns = [
    path("grid/", include(_of_the_grid)),
    path("fight/<slug:character_id>/move/", views.move, name="grid-move"),
]
