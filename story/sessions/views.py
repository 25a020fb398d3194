"""The sessions' page, the date, the recap, and a returning player's greeting."""

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.selectors.waiting import waiting_in
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, finished, form_dialog, intent_of, is_htmx, posted, show
from campaigns.views.days import readers_days
from campaigns.views.posts import preview_of
from story.sessions import actions, plan, recap, selectors
from story.sessions.calendars import as_calendar
from story.sessions.forms import DateForm, EndForm, PinForm, PlanNoteForm, RecapForm
from world.notes.actions import write_note
from world.notes.selectors import listing


@campaign_view("GET")
def sessions(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context = {
        "tab": "sessions",
        "coming": selectors.upcoming(viewer),
        "past": selectors.past_sessions(viewer),
        "played": selectors.played_on(viewer),
    }
    return show(request, viewer, "sessions/list.html", context)


@campaign_view("GET")
def read(request: HttpRequest, viewer: Viewer, number: int) -> HttpResponse:
    session = selectors.past_session(viewer, number)
    context = {
        "tab": "sessions",
        "session": session,
        "played": selectors.played_on(viewer),
        "notes": plan.notes_of(viewer, session),
    }
    return show(request, viewer, "sessions/session.html", context)


@campaign_view("GET", "POST", gm_only=True)
def schedule(request: HttpRequest, viewer: Viewer, number: int) -> HttpResponse:
    is_set = selectors.upcoming(viewer).date is not None
    with readers_days(request):
        form = DateForm(posted(request), selectors.latest_date(viewer), moves=is_set)
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.schedule(intent, number=number, **form.arguments()),
        title=_("The next game"),
        template="sessions/schedule.html",
        context={"number": number, "is_set": is_set},
    )


@campaign_view("POST")
def answer(request: HttpRequest, viewer: Viewer, number: int, minute: int, reply: str) -> HttpResponse:
    """The home page is not live, so it asks to be loaded again."""
    done = actions.answer(intent_of(request, viewer), number=number, minute=minute, reply=reply)
    return finished(request, viewer, done, reverse("home") if "home" in request.POST else "")


@campaign_view("GET")
def calendar(request: HttpRequest, viewer: Viewer, number: int) -> HttpResponse:
    for session in selectors.all_sessions(viewer):
        if session.number == number and (date := selectors.date_of(session)):
            content = as_calendar(viewer, session, date, request.build_absolute_uri(viewer.address("table")))
            headers = {"Content-Disposition": f'attachment; filename="{viewer.campaign.slug}-{number}.ics"'}
            return HttpResponse(content, "text/calendar; charset=utf-8", headers=headers)
    raise Http404


@campaign_view("GET", "POST", gm_only=True)
def add_to_plan(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    there = {each.id for each in plan.chapters(viewer)}
    form = PinForm(posted(request), [note for note in listing(viewer) if note.pk not in there])

    @transaction.atomic
    def submit(intent: Intent) -> Done[None]:
        return [actions.pin_note(intent, note_id=key) for key in form.cleaned_data["note_ids"]][-1]

    return form_dialog(
        request,
        viewer,
        form,
        submit,
        title=_("Add to the plan"),
        button=_("Add"),
        template="sessions/pin.html",
    )


@campaign_view("GET", "POST", gm_only=True)
def write_plan(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if "preview" in request.POST:
        return preview_of(request, viewer)
    title = _("Plan for session %(number)s") % {"number": selectors.open_session(viewer).number}
    form = PlanNoteForm(posted(request), initial={"title": title})

    @transaction.atomic
    def submit(intent: Intent) -> Done[str]:
        done = write_note(intent, **form.cleaned_data)
        if done.value:
            actions.pin_note(intent, note_id=done.value)
        return done

    return form_dialog(
        request,
        viewer,
        form,
        submit,
        title=_("A note for the plan"),
        template="notes/edit.html",
        go_to=lambda _done: viewer.address("table"),
    )


@campaign_view("GET", "POST", gm_only=True)
def end(request: HttpRequest, viewer: Viewer, number: int) -> HttpResponse:
    if "preview" in request.POST:
        return preview_of(request, viewer)
    if request.method != "POST" and number != selectors.open_session(viewer).number:
        return redirect(viewer.address("sessions"))
    with readers_days(request):
        when = DateForm(posted(request), selectors.latest_date(viewer), optional=True)
    form = EndForm(viewer, posted(request), "" if when.is_bound else recap.draft(viewer), when)

    @transaction.atomic
    def submit(intent: Intent) -> Done[None]:
        data = form.cleaned_data
        if data.get("amount"):
            form.game.award(intent, data["who"], data)
        done = actions.end_session(
            intent, number=number, title=data["title"], text=data["text"], kept_ids=data.get("kept_ids")
        )
        if date := when.arguments():
            actions.schedule(intent, number=number + 1, **date)
        return done

    return form_dialog(
        request,
        viewer,
        form,
        submit,
        title=_("The end of session %(number)s") % {"number": number},
        button=_("End the session"),
        template="sessions/end.html",
        go_to=lambda _done: viewer.address("sessions"),
    )


@campaign_view("GET", "POST", gm_only=True)
def edit_recap(request: HttpRequest, viewer: Viewer, number: int) -> HttpResponse:
    session = selectors.past_session(viewer, number)
    if "preview" in request.POST:
        return preview_of(request, viewer, row_id=session.pk)
    form = RecapForm(posted(request), initial=vars(session))
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.edit_recap(intent, number=number, **form.cleaned_data),
        title=session.numbered,
        template="notes/edit.html",
        go_to=lambda _done: viewer.address("session", number),
    )


@campaign_view("GET", "POST")
def greeting(request: HttpRequest, viewer: Viewer, number: int) -> HttpResponse:
    """The dialog reports by POST that it has been on the screen."""
    viewer.require_player()
    session = selectors.past_session(viewer, number)
    if request.method == "POST":
        actions.mark_recap_read(viewer, number=number)
    if request.method == "POST" or (is_htmx(request) and not selectors.unread_recap(viewer)):
        return HttpResponse(status=204)
    context = {
        "title": _("Last time…"),
        "session": session,
        "coming": selectors.upcoming(viewer),
        "waiting": list(waiting_in(viewer)),
    }
    return show(request, viewer, "sessions/greeting.html", context)
