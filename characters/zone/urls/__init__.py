from django.urls import URLPattern, URLResolver, include, path

from campaigns.views.base import button
from characters.views.doubts import use_button
from characters.zone.actions import aid, checks, fitting, gear, shop, upkeep
from characters.zone.blank import views as blank
from characters.zone.views import creation, play, workbench

# `part` names the weapon under the item's barrel.
_of_an_item = [
    path("reload/<slug:ammunition_id>/<slug:part>/", button(gear.reload), name="zone-reload"),
    path("unload/", button(gear.unload), name="zone-unload"),
    path("unload/<slug:part>/", button(gear.unload), name="zone-unload"),
    path("refuel/<slug:fuel_id>/", button(upkeep.refuel), name="zone-refuel"),
    path("refuel/<slug:fuel_id>/<slug:part>/", button(upkeep.refuel), name="zone-refuel"),
    path("repair/", workbench.repair, name="zone-repair"),
    path("repair/<slug:part>/", workbench.repair, name="zone-repair"),
    path("spend-charge/", button(upkeep.spend_charge), name="zone-spend-charge"),
    path("attach/<slug:accessory_id>/", button(fitting.attach), name="zone-attach"),
    path("detach/<slug:accessory>/", button(fitting.detach), name="zone-detach"),
    path("convert/", workbench.convert, name="zone-convert"),
]

_of_a_character: list[URLPattern | URLResolver] = [
    path("creation/", creation.creation_step, name="zone-creation"),
    path("creation/<int:number>/", creation.creation_step, name="zone-creation-step"),
    path("creation/typed-roll/", creation.typed_roll, name="zone-typed-roll"),
    path("creation/exchange/", creation.exchange, name="zone-exchange"),
    path("creation/buy/<slug:key>/", button(shop.buy), name="zone-buy"),
    path("creation/kit/<slug:kit>/", button(shop.buy_kit), name="zone-buy-kit"),
    path("creation/put-back/<slug:item_id>/", button(shop.put_back), name="zone-put-back"),
    path("roll/<slug:key>/", button(checks.check), name="zone-roll"),
    path("check/<slug:key>/", play.check, name="zone-check"),
    path("sheet.xlsx", blank.download, name="zone-sheet-xlsx"),
    path("treat/", play.treat, name="zone-treat"),
    path("items/<slug:item_id>/use/", use_button(aid.treat), name="zone-use"),
    path("items/<slug:item_id>/reload/<slug:ammunition_id>/", button(gear.reload), name="zone-reload"),
    path("items/<slug:item_id>/", include(_of_an_item)),
]

urlpatterns = [
    path("", include("characters.zone.urls.hazards")),
    path("new/", creation.begin, name="zone-new"),
    path("", include("characters.zone.urls.growth")),
    path("", include("characters.zone.urls.search")),
    path("import/", blank.import_blank, name="zone-import"),
    path("enter/", creation.enter, name="zone-enter"),
    path("characters/<slug:character_id>/", include(_of_a_character)),
]
