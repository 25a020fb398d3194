from django.urls import path

from campaigns.views.base import button
from world.catalogue import actions, sheets, views

_SECTION = "catalogue/<slug:section>/"
_offer = button(actions.offer_own_row)

urlpatterns = [
    path("catalogue/", views.cards, name="catalogue"),
    path(_SECTION, views.cards, name="catalogue-section"),
    path(f"{_SECTION}card/", views.card, name="catalogue-card"),
    path(f"{_SECTION}new/", views.new, name="new-row"),
    path(f"{_SECTION}copy/<slug:key>/", views.copy, name="copy-row"),
    path(f"{_SECTION}change/<slug:key>/", views.change, name="change-row"),
    path(f"{_SECTION}import/", sheets.upload, name="import-rows"),
    path(f"{_SECTION}download/", sheets.download, name="download-rows"),
    path("own-items/<slug:own_id>/offer/", _offer, {"offered": True}, name="offer-row"),
    path("own-items/<slug:own_id>/keep/", _offer, {"offered": False}, name="withdraw-offer"),
    path("characters/<slug:character_id>/to-bestiary/", views.save_foe, name="save-foe"),
]
