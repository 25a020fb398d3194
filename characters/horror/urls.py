from django.urls import include, path

from campaigns.views.base import button
from characters.horror.actions import checks

_of_a_character = [
    path("roll/<slug:key>/", button(checks.check), name="horror-roll"),
]

urlpatterns = [
    path("characters/<slug:character_id>/", include(_of_a_character)),
]
