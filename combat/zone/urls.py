from django.urls import path

from combat.zone import views

urlpatterns = [
    path("characters/<slug:character_id>/attack/<slug:weapon_key>/", views.attack, name="zone-attack")
]
