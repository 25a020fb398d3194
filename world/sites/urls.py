from django.urls import path

from world.sites import views

urlpatterns = [path("scenes/<slug:scene_id>/place/", views.tie, name="tie-scene")]
