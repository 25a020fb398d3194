from django.urls import path

from scenes.zone import views

urlpatterns = [
    path("characters/<slug:character_id>/bolt/", views.throw_bolt, name="zone-throw-bolt"),
]
