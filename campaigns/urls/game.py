from django.urls import path

from campaigns.views import journal, live

urlpatterns = [
    path("cursor/", live.cursor, name="cursor"),
    path("journal/", journal.journal_page, name="journal"),
    path("journal/post/", journal.post, name="post"),
    path("journal/<slug:entry_id>/undo/", journal.undo_entry, name="undo"),
    path("journal/<slug:entry_id>/redo/", journal.redo_entry, name="redo"),
    path("journal/<slug:entry_id>/amend/", journal.amend_entry, name="amend"),
]
