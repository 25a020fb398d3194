from django.urls import include, path

from campaigns.views.base import button
from characters.actions import conditions, drafts, roster
from characters.portraits.views import portrait
from characters.views import roster as roster_views
from characters.views import sheet

_of_a_character = [
    path("", sheet.sheet, name="sheet"),
    path("field/<slug:key>/", sheet.edit_field, name="edit-field"),
    path("working/<slug:key>/", sheet.working, name="working"),
    path("health/", sheet.health, name="health"),
    path("portrait/", portrait, name="portrait"),
    path("approve/", button(roster.approve), name="approve"),
    path("send-back/", button(roster.send_back), name="send-back"),
    path("resubmit/", button(drafts.resubmit), name="resubmit"),
    path("hand-over/", roster_views.hand_over, name="hand-over-character"),
    path("delete/", roster_views.delete, name="delete-character"),
    path("death/", button(roster.confirm_death), name="confirm-death"),
    path("revive/", button(roster.revive), name="revive"),
    path(
        "conditions/<slug:condition_id>/remove/", button(conditions.remove_condition), name="remove-condition"
    ),
]

urlpatterns = [
    path("characters/", roster_views.characters, name="characters"),
    path("", include("characters.urls.items")),
    path("", include("characters.urls.loot")),
    path("", include("characters.by_post.urls")),
    path("", include("characters.ready.urls")),
    path("characters/<slug:character_id>/", include(_of_a_character)),
]
