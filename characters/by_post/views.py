"""The post editor, and asking for and answering rolls."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.actions.posts import drop_draft
from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.selectors import journal
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_data, form_dialog, posted
from campaigns.views.posts import form_mark
from campaigns.views.real_dice import tap_or_dialog
from characters.by_post import actions
from characters.by_post.forms import AskForm, WriteForm

RECENT = 10


@campaign_view("GET", "POST")
def write(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    viewer.require_player()
    form = WriteForm(viewer, posted(request))

    def submit(intent: Intent) -> Done[None]:
        data = form.cleaned_data
        done = actions.publish(
            replace(intent, hidden=data["hidden"]), text=data["text"], speaker_id=data["speaker_id"]
        )
        drop_draft(viewer, token=form_mark(request))
        return done

    return form_dialog(
        request,
        viewer,
        form,
        submit,
        title=_("Write a post"),
        button=_("Publish"),
        template="journal/write.html",
        context={"page": journal.page_for(viewer, RECENT)},
        go_to=lambda _done: viewer.address("journal"),
    )


@campaign_view("GET", "POST", gm_only=True)
def ask(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = AskForm(viewer, form_data(request))
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.ask_roll(intent, **form.cleaned_data),
        title=_("Ask for a roll"),
        button=_("Ask for a roll"),
    )


@campaign_view("GET", "POST")
def answer(request: HttpRequest, viewer: Viewer, call_id: str) -> HttpResponse:
    hidden = actions.open_call(viewer, call_id).hidden
    return tap_or_dialog(
        request,
        viewer,
        lambda intent: actions.answer_roll(replace(intent, hidden=hidden), call_id=call_id),
        _("Roll"),
    )
