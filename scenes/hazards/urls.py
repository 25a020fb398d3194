from django.urls import include, path

from campaigns.views.base import button
from scenes.hazards import actions, views

_of_one = [
    path("", views.write, name="edit-hazard"),
    path("show/", button(actions.show_hazard), {"revealed": True}, name="show-hazard"),
    path("hide/", button(actions.show_hazard), {"revealed": False}, name="hide-hazard"),
    path("remove/", button(actions.remove_hazard), name="remove-hazard"),
]

urlpatterns = [
    path("scenes/<slug:scene_id>/hazards/", views.write, name="new-hazard"),
    path("scenes/<slug:scene_id>/hazards/<slug:hazard_id>/", include(_of_one)),
]
