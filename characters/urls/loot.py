from django.urls import path

from campaigns.views.base import button
from characters.actions import loot
from characters.views import loot as loot_views

urlpatterns = [
    path(
        "characters/<slug:character_id>/finds/<slug:find_id>/take/", button(loot.take_find), name="take-find"
    ),
    path(
        "characters/<slug:character_id>/finds/<slug:find_id>/take-part/",
        loot_views.take_part,
        name="take-part",
    ),
    path("loot/<slug:loot_id>/take-all/<slug:character_id>/", button(loot.take_all), name="take-all"),
    path("loot/<slug:loot_id>/reveal/", button(loot.reveal_loot), name="reveal-loot"),
    path("loot/<slug:loot_id>/close/", button(loot.close_loot), name="close-loot"),
    path("loot/<slug:loot_id>/waive/<slug:guard>/", button(loot.waive_guard), name="waive-guard"),
    path("loot/<slug:loot_id>/item/", loot_views.put_find, name="add-find"),
    path("loot/<slug:loot_id>/money/", loot_views.put_money, name="add-money"),
    path("finds/<slug:find_id>/item/", loot_views.put_find, name="replace-find"),
    path("finds/<slug:find_id>/money/", loot_views.put_money, name="replace-with-money"),
    path("finds/<slug:find_id>/strike/", button(loot.strike_find), name="strike-find"),
]
