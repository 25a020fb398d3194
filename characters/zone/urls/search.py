from django.urls import include, path
from django.utils.translation import gettext_lazy as _

from campaigns.views.base import button
from campaigns.views.real_dice import rolling_button
from characters.zone.actions import search
from characters.zone.views import search as views

_of_a_character = [
    path("items/<slug:item_id>/study/", views.study, name="zone-study"),
    path("loot/<slug:loot_id>/<slug:guard>/", views.beat_guard, name="zone-beat-guard"),
    path("search/", rolling_button(search.search_body, _("Search the body")), name="zone-search-body"),
]

urlpatterns = [
    path("characters/<slug:character_id>/", include(_of_a_character)),
    # Release 0.1.0 served loot under this prefix too; pages link to the shared addresses.
    path("", include(("characters.urls.loot", "zone"))),
    path("stash/", views.roll_stash, name="zone-roll-stash"),
    path("stash/by-hand/", views.lay_stash, name="zone-lay-stash"),
    path("body/", views.roll_body, name="zone-roll-body"),
    path("bodies/leave/", button(search.leave_bodies), name="zone-leave-bodies"),
    path(
        "loot/<slug:loot_id>/roll/",
        rolling_button(search.roll_find, _("Roll one more")),
        name="zone-roll-find",
    ),
    path(
        "finds/<slug:find_id>/roll/",
        rolling_button(search.roll_find, _("Roll again")),
        name="zone-reroll-find",
    ),
]
