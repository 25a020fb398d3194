from django.urls import include, path

from archives import bins, views
from campaigns.views.base import button

urlpatterns = [
    path("world/adventures/", include("archives.adventure.urls")),
    path("export/", views.export, name="export-campaign"),
    path("delete/", views.delete_campaign, name="delete-campaign"),
    path("members/<int:user_id>/invite-back/", views.invite_back, name="invite-back"),
    path("characters/bring/", views.bring_character, name="bring-character"),
    path("characters/<slug:character_id>/export/", views.export_character, name="export-character"),
    path("bin/<slug:deleted_id>/restore/", button(bins.restore_character), name="restore-character"),
]
