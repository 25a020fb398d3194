from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext

from campaigns.engine import Intent, Refusal
from campaigns.engine.perform import Done
from campaigns.selectors.asides import step_to_redo, step_to_undo
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, finished, form_dialog, intent_of, posted, show
from story.clues.board import actions
from story.clues.board.forms import HangForm, MemoForm, PointForm, TieForm
from story.clues.board.selectors import ASIDE, KINDS, board_for, known_memo, may_delete, thread_between
from story.clues.models import BOARD
from story.clues.selectors import clue_cards


@campaign_view("GET")
def board(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context = {
        "tab": "clues",
        "board": board_for(viewer),
        "size": BOARD,
        "kinds": KINDS,
        "as_list": "list" in request.GET,
        "kept_back": [c for c in clue_cards(viewer).values() if not viewer.is_gm and not c.shared],
        "to_undo": viewer.is_gm and step_to_undo(viewer, ASIDE),
        "to_redo": viewer.is_gm and step_to_redo(viewer, ASIDE),
    }
    return show(request, viewer, "clues/board.html", context)


@campaign_view("POST")
def move(request: HttpRequest, viewer: Viewer, subject: str) -> HttpResponse:
    viewer.require_player()
    if (point := PointForm(request.POST).point()) is None:
        raise Refusal(_("A card's place is two whole numbers, x and y."))
    done = actions.move(intent_of(request, viewer), subject=subject, x=point[0], y=point[1])
    return finished(request, viewer, done)


@campaign_view("GET", "POST")
def hang(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    viewer.require_player()
    form, near = HangForm(posted(request), board_for(viewer)), PointForm(request.GET).point()
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.hang(intent, subjects=form.subjects(), near=near),
        title=_("Hang on the board"),
        button=_("Hang"),
        template="clues/hang.html",
    )


@campaign_view("GET", "POST")
def memo(request: HttpRequest, viewer: Viewer, memo_id: str = "") -> HttpResponse:
    viewer.require_player()
    row = known_memo(viewer, memo_id) if memo_id else None
    form, near = MemoForm(posted(request), row), PointForm(request.GET).point()

    def submit(intent: Intent) -> Done[Any]:
        try:
            return actions.write_memo(intent, memo_id=memo_id, near=near, **form.cleaned_data)
        except actions.Rewritten:
            form.data = {"text": form.data["text"], "seen": known_memo(viewer, memo_id).version}
            raise

    return form_dialog(
        request,
        viewer,
        form,
        submit,
        title=_("A note on the board"),
        template="clues/memo.html",
        context={"deletable": memo_id if row and may_delete(viewer, row) else ""},
    )


@campaign_view("GET", "POST")
def tie(request: HttpRequest, viewer: Viewer, subject: str) -> HttpResponse:
    viewer.require_player()
    now, other = board_for(viewer), request.GET.get("to", "")
    if any(key not in now.cards for key in filter(None, (subject, other))):
        raise Http404
    known = thread_between(viewer, subject, other)
    form = TieForm(posted(request), now, subject, other, known.label if known else "")
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.tie(intent, one=subject, **{"other": other, **form.cleaned_data}),
        title=_("A thread"),
        button=_("Save") if known else pgettext("thread", "Tie"),
        template="clues/tie.html",
        context={"ends": [now.cards[key].face for key in (subject, other) if key], "known": known},
    )
