from django.urls import path

from world.fields import views

urlpatterns = [
    path("map/<slug:place_id>/field/", views.cross_field, name="cross-field"),
]
