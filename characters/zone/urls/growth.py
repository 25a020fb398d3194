from django.urls import include, path

from campaigns.views.base import button
from characters.zone.actions.growth import waive_levels
from characters.zone.actions.perks import read
from characters.zone.views import growth

_of_a_character = [
    path("level-up/", growth.level_up, name="zone-level-up"),
    path("level-up/waive/", button(waive_levels), name="zone-waive-levels"),
    path("grant/", growth.grant, name="zone-grant"),
    path("unknown-skills/", growth.unknown_skills, name="zone-unknown-skills"),
    path("items/<slug:item_id>/read/", button(read), name="zone-read"),
]

urlpatterns = [
    path("award/", growth.award, name="zone-award"),
    path("characters/<slug:character_id>/", include(_of_a_character)),
]
