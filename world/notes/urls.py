from django.urls import path

from world.notes import views

urlpatterns = [
    path("", views.notes, name="notes"),
    path("new/", views.edit, name="new-note"),
    path("<slug:note_id>/", views.read, name="note"),
    path("<slug:note_id>/edit/", views.edit, name="edit-note"),
    path("<slug:note_id>/tick/", views.tick, name="tick-task"),
    path("<slug:note_id>/delete/", views.delete, name="delete-note"),
    path("<slug:note_id>/pictures/<slug:picture_id>/", views.picture, name="note-picture"),
]
