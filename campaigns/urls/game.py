from django.urls import path

from campaigns.pictures import views as pictures
from campaigns.views import approvals, calculators, journal, live, members, posts, rules, time, undo, view_as

urlpatterns = [
    path("rules/", rules.rules_page, name="rules"),
    path("rules/change/", rules.change, name="change_rule"),
    path("rules/own/", rules.write_house_rules, name="write-house-rules"),
    path("rules/calculators/", calculators.calculators_page, name="calculators"),
    path("requests/answer/", approvals.answer, name="answer_request"),
    path("time/", time.pass_time, name="pass-time"),
    path("cursor/", live.cursor, name="cursor"),
    path("journal/", journal.journal_page, name="journal"),
    path("journal/post/", journal.post, name="post"),
    path("journal/faces/<slug:speaker_id>/", journal.face, name="speaker-face"),
    path("journal/draft/", posts.draft, name="save-draft"),
    path("journal/preview/", posts.preview, name="preview-post"),
    path("journal/export/", posts.export, name="export-journal"),
    path("journal/<slug:entry_id>/edit/", posts.edit, name="edit-post"),
    path("journal/<slug:entry_id>/read/", posts.mark_read, name="mark-read"),
    path("journal/<slug:entry_id>/undo/", undo.undo_entry, name="undo"),
    path("journal/<slug:entry_id>/redo/", undo.redo_entry, name="redo"),
    path("journal/<slug:entry_id>/amend/", undo.amend_entry, name="amend"),
    path("journal/<slug:entry_id>/withdraw/", undo.withdraw_entry, name="withdraw-entry"),
    path("journal/<slug:entry_id>/put-back/", undo.put_back_entry, name="put-back-entry"),
    path("members/", members.members_page, name="members"),
    path("members/leave/", members.leave, name="leave_campaign"),
    path("members/<int:user_id>/role/", members.change_role, name="member_role"),
    path("members/<int:user_id>/remove/", members.remove_member, name="remove_member"),
    path("members/<int:user_id>/hand-over/", members.hand_over, name="hand_over_campaign"),
    path("invitations/<int:invitation_id>/revoke/", members.revoke_invitation, name="revoke_invitation"),
    path("pictures/<str:picture>", pictures.picture, {"full": True}, name="picture"),
    path("pictures/small/<str:picture>", pictures.picture, name="small-picture"),
    path("pictures/open/<str:picture>", pictures.enlarged, name="enlarged"),
    path("picture/", pictures.campaign_picture, name="campaign-picture"),
    path("view-as/", view_as.view_as, name="view-as"),
    path("rename/", members.rename, name="rename_campaign"),
]
