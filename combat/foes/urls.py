from django.urls import include, path

from combat.foes import views

_of_a_scene = [
    path("new-foes/", views.place, name="place-foes"),
    path("new-foes/numbers/", views.place, {"by_numbers": True}, name="place-foes-by-numbers"),
    path("line-up/", views.line_up, name="line-up"),
    path("line-up/forecast/", views.panel, name="line-up-forecast"),
]

urlpatterns = [path("scenes/<slug:scene_id>/edit/", include(_of_a_scene))]
