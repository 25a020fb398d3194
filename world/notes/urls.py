from django.urls import path

from world.folders import views as folders
from world.notes import views
from world.vaults.views import import_notes

urlpatterns = [
    path("", folders.notes, name="notes"),
    path("import/", import_notes, name="import-notes"),
    path("folder/move/", folders.move, name="move-folder"),
    path("folder/delete/", folders.delete, name="delete-folder"),
    path("new/", views.edit, name="new-note"),
    path("<slug:note_id>/", views.read, name="note"),
    path("<slug:note_id>/edit/", views.edit, name="edit-note"),
    path("<slug:note_id>/tick/", views.tick, name="tick-task"),
    path("<slug:note_id>/delete/", views.delete, name="delete-note"),
    path("<slug:note_id>/pictures/<slug:picture_id>/", views.picture, name="note-picture"),
]
