from django.urls import path

from campaigns.views.base import button
from characters.ready import actions

urlpatterns = [
    path("characters/<slug:character_id>/take/", button(actions.take), name="take-character"),
    path("characters/<slug:character_id>/offer/", button(actions.offer), name="offer-character"),
    path(
        "characters/<slug:character_id>/hold/", button(actions.offer), {"hidden": True}, name="hold-character"
    ),
]
