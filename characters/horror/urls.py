from django.urls import include, path

from campaigns.views.base import button
from characters.horror.actions import aid, checks, growth, mind, search
from characters.horror.actions.creation import buy, buy_kit, put_back
from characters.horror.views import creation, gm, play
from characters.views.doubts import use_button
from characters.views.loot import put_find

_of_a_character = [
    path("creation/", creation.creation_step, name="horror-creation"),
    path("creation/<int:number>/", creation.creation_step, name="horror-creation-step"),
    path("creation/typed-roll/", creation.typed_roll, name="horror-typed-roll"),
    path("creation/buy/<slug:key>/", button(buy), name="horror-buy"),
    path("creation/kit/<slug:kit>/", button(buy_kit), name="horror-buy-kit"),
    path("creation/put-back/<slug:item_id>/", button(put_back), name="horror-put-back"),
    path("roll/<slug:key>/", button(checks.check), name="horror-roll"),
    path("check/<slug:key>/", play.check, name="horror-check"),
    path("advance/<slug:key>/", play.advance, name="horror-advance"),
    path("specialise/<slug:key>/", button(growth.specialise), name="horror-specialise"),
    path("ability/", gm.ability, name="horror-ability"),
    path("dose/", play.dose, name="horror-dose"),
    path("items/<slug:item_id>/use/", use_button(aid.dose), name="horror-use"),
    path("search/", button(search.search_body), name="horror-search-body"),
    path("symptom/", gm.symptom, name="horror-symptom"),
    path("reveal-mind/", button(mind.reveal_mind), name="horror-reveal-mind"),
    path("retire/", button(mind.retire), name="horror-retire"),
    path("trauma/", gm.new_trauma, name="horror-new-trauma"),
    path("traumas/<slug:trauma_id>/", gm.trauma, name="horror-trauma"),
    path("traumas/<slug:trauma_id>/touch/", button(mind.touch_trauma), name="horror-touch-trauma"),
    path("traumas/<slug:trauma_id>/heal/", button(mind.heal_trauma), name="horror-heal-trauma"),
]

urlpatterns = [
    path("new/", creation.begin, name="horror-new"),
    path("enter/", creation.enter, name="horror-enter"),
    path("shock/", gm.shock, name="horror-shock"),
    path("hurt/", gm.hurt, name="horror-hurt"),
    path("award/", gm.award, name="horror-award"),
    path("find/", put_find, name="horror-new-find"),
    path("bodies/leave/", button(search.leave_bodies), name="horror-leave-bodies"),
    path("characters/<slug:character_id>/", include(_of_a_character)),
]
