from django.urls import path

from campaigns.views.base import button
from story.clues.board import actions, views

urlpatterns = [
    path("", views.board, name="board"),
    path("hang/", views.hang, name="board-hang"),
    path("notes/new/", views.memo, name="board-new-memo"),
    path("notes/<slug:memo_id>/", views.memo, name="board-memo"),
    path("notes/<slug:memo_id>/delete/", button(actions.delete_memo), name="board-delete-memo"),
    path("cards/<slug:subject>/move/", views.move, name="board-move"),
    path("cards/<slug:subject>/tie/", views.tie, name="board-tie"),
    path("cards/<slug:subject>/take-down/", button(actions.take_down), name="board-take-down"),
    path("threads/<slug:thread_id>/cut/", button(actions.cut), name="board-cut"),
]
