from django.urls import include, path

from campaigns.views.base import button
from characters.zone.actions import hazards, mind
from characters.zone.forms.changes import EffectForm
from characters.zone.forms.harm import DamageForm, EmitterForm, HotSpotForm, MentalForm
from characters.zone.views.hazards import hazard, mutate, use_power

_of_a_character = [
    path("mutate/", mutate, name="zone-mutate"),
    path("mental-power/", use_power, name="zone-mental-power"),
    path("mind/<slug:outcome>/", button(mind.choose_outcome), name="zone-mind-outcome"),
    path("effects/<slug:key>/", button(hazards.give_listed_effect), name="zone-listed-effect"),
]

urlpatterns = [
    path("hazards/damage/", hazard(DamageForm), name="zone-damage"),
    path("hazards/hot-spot/", hazard(HotSpotForm), name="zone-hot-spot"),
    path("hazards/emitter/", hazard(EmitterForm), name="zone-emitter"),
    path("hazards/mind/", hazard(MentalForm), name="zone-mental-attack"),
    path("hazards/effect/", hazard(EffectForm), name="zone-effect"),
    path("characters/<slug:character_id>/", include(_of_a_character)),
]
