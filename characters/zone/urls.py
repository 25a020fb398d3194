from django.urls import include, path

from campaigns.views.base import button
from characters.zone.actions import aid, checks, gear, shop
from characters.zone.views import creation, play

_of_a_character = [
    path("creation/", creation.creation_step, name="zone-creation"),
    path("creation/<int:number>/", creation.creation_step, name="zone-creation-step"),
    path("creation/typed-roll/", creation.typed_roll, name="zone-typed-roll"),
    path("creation/exchange/", creation.exchange, name="zone-exchange"),
    path("creation/buy/<slug:key>/", button(shop.buy), name="zone-buy"),
    path("creation/put-back/<slug:item_id>/", button(shop.put_back), name="zone-put-back"),
    path("roll/<slug:key>/", button(checks.check), name="zone-roll"),
    path("check/<slug:key>/", play.check, name="zone-check"),
    path("treat/", play.treat, name="zone-treat"),
    path("items/<slug:item_id>/use/", button(aid.treat), name="zone-use"),
    path("items/<slug:item_id>/reload/<slug:ammunition_id>/", button(gear.reload), name="zone-reload"),
]

urlpatterns = [
    path("new/", creation.begin, name="zone-new"),
    path("", include("characters.zone.growth_urls")),
    path("enter/", creation.enter, name="zone-enter"),
    path("characters/<slug:character_id>/", include(_of_a_character)),
]
