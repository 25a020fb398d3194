"""What every campaign view shares: finding the viewer, running an action, answering the browser."""

import json
from collections.abc import Callable
from copy import copy
from dataclasses import replace
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec

from django import forms
from django.contrib.auth.views import redirect_to_login
from django.core import signing
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext_lazy as _
from django_htmx.http import HttpResponseClientRedirect, reswap

from campaigns.engine import Intent, Refusal
from campaigns.engine.perform import Done, done_before
from campaigns.forms.base import RollForm, SlotsForm
from campaigns.memory.mirror import reading
from campaigns.models import User
from campaigns.pages.odds import OddsForm
from campaigns.selectors import journal
from campaigns.selectors.viewpoints import Eyes, seen_with
from campaigns.updates.regions import is_due
from campaigns.viewer import Viewer, viewer_for
from campaigns.words import Text

Arguments = ParamSpec("Arguments")
INVALID = 422
REFUSED = 409
TOO_LARGE = _("That is too large to send.")


def is_htmx(request: HttpRequest) -> bool:
    """django-htmx's middleware sets the attribute, which the type `HttpRequest` lacks."""
    return bool(request.htmx)  # type: ignore[attr-defined]


def campaign_view(
    *methods: str, gm_only: bool = False, eyes: Eyes = Eyes.CHOSEN
) -> Callable[
    [Callable[Concatenate[HttpRequest, Viewer, Arguments], HttpResponse]], Callable[..., HttpResponse]
]:
    """A view under /c/<slug>/ for these methods, called as `view(request, viewer, ...)`."""

    def decorate(
        view: Callable[Concatenate[HttpRequest, Viewer, Arguments], HttpResponse],
    ) -> Callable[..., HttpResponse]:
        @wraps(view)
        def wrapper(
            request: HttpRequest, slug: str, *args: Any, game: str = "", **kwargs: Any
        ) -> HttpResponse:
            if not isinstance(request.user, User):
                # A redirect would put the login page inside a panel; the script says what happened instead.
                return (
                    HttpResponse(status=401)
                    if is_htmx(request)
                    else redirect_to_login(request.get_full_path())
                )
            # Out of its lazy wrapper, which slows every use.
            own = viewer_for(request.user if type(request.user) is User else copy(request.user), slug)
            viewer = seen_with(eyes, request, own)
            if game and game != viewer.campaign.system:
                raise Http404  # one game's routes do not exist in a campaign of another
            if gm_only:
                viewer.require_gm()
            if ("GET" if request.method == "HEAD" else request.method) not in methods:
                return HttpResponseNotAllowed(methods)
            try:
                if viewer.watcher and request.method == "POST":
                    raise Refusal(_("You are viewing as a player. Go back to the GM's view to act."))
                with reading(own.mirror):
                    # Read before the page's data, so that a change in between makes the page catch up.
                    request.META["prival.cursor"] = (
                        journal.cursor_for(viewer) if request.method == "GET" else ""
                    )
                    response = view(request, viewer, *args, **kwargs)
            except Refusal as refusal:
                response = _refused(request, viewer, refusal)
            except Http404:
                if not (repeat := _answer_again(request, viewer)):
                    raise
                response = repeat
            if response.status_code in (REFUSED, INVALID):
                response = _answer_again(request, viewer) or response
            if "Cache-Control" not in response:
                add_never_cache_headers(response)
            return response

        return wrapper

    return decorate


def _answer_again(request: HttpRequest, viewer: Viewer) -> HttpResponse | None:
    """A repeat finds the item given away or the question closed. It has not failed: it has been done."""
    done = done_before(intent_of(request, viewer)) if request.method == "POST" else None
    return finished(request, viewer, done) if done else None


def _refused(request: HttpRequest, viewer: Viewer, refusal: Refusal) -> HttpResponse:
    if is_htmx(request):
        return HttpResponse(str(refusal.message), status=REFUSED, content_type="text/plain; charset=utf-8")
    return show(request, viewer, "dialogs/refused.html", {"message": refusal.message}, status=REFUSED)


def show(
    request: HttpRequest,
    viewer: Viewer,
    template: str,
    context: dict[str, Any] | None = None,
    status: int = 200,
) -> HttpResponse:
    """Render a page or a dialog. A dialog (`{% extends frame %}`) opened by its address becomes a page."""
    shared = {
        "viewer": viewer,
        "campaign": viewer.campaign,
        "slug": viewer.campaign.slug,
        "cursor": request.META.get("prival.cursor", ""),
        "due": partial(is_due, request),
        "frame": "dialogs/frame.html" if is_htmx(request) else "dialogs/page.html",
    }
    return HttpResponse(render_to_string(template, shared | (context or {}), request), status=status)


def intent_of(request: HttpRequest, viewer: Viewer) -> Intent:
    """Two requests are one if they carry the same token and ask the same thing."""
    token = request.POST.get("token") or request.headers.get("X-Request-Token")
    if not token:
        return Intent(viewer)
    asked = sorted(field for field in request.POST.lists() if field[0] != "csrfmiddlewaretoken")
    return Intent(viewer, token=json.dumps([token, request.path, asked]))


def finished(request: HttpRequest, viewer: Viewer, done: Done[Any], go_to: str = "") -> HttpResponse:
    """Answer a successful action: the page closes its dialog, catches up with the entry, and shows it."""
    if not is_htmx(request):
        return redirect(go_to or viewer.campaign)
    if go_to:
        return HttpResponseClientRedirect(go_to, status=204)
    entry = journal.present(done.entry, viewer)
    toast = render_to_string("journal/toast.html", {"lines": entry.told[:8]}).strip()
    return reswap(HttpResponse(toast, headers={"X-Prival-Done": done.entry.pk}), "none")


def posted(request: HttpRequest) -> Any:
    """The data to bind a form to: None on GET."""
    return request.POST if request.method == "POST" else None


def asks_odds(request: HttpRequest) -> bool:
    return request.method == "GET" and "odds" in request.GET


def form_data(request: HttpRequest) -> Any:
    """As `posted`, for a dialog that also sends its unfinished answers to learn their odds."""
    return request.GET if asks_odds(request) else posted(request)


def form_dialog(
    request: HttpRequest,
    viewer: Viewer,
    form: forms.BaseForm,
    submit: Callable[[Intent], Done[Any]],
    *,
    title: Text,
    button: Text = _("Save"),
    template: str = "dialogs/form.html",
    context: dict[str, Any] | None = None,
    if_shown: Callable[[], dict[str, Any]] = dict,
    go_to: Callable[[Done[Any]], str] | None = None,
) -> HttpResponse:
    """Show a form, and run `submit` once it is valid. Any error comes back beside its field, input intact.

    `if_shown` gives the part of the context that is too dear to work out for a form that succeeds.
    """
    if isinstance(form, OddsForm) and asks_odds(request):
        return show(request, viewer, "dialogs/odds.html", {"form": form})
    context = {"form": form, "title": title, "button": button, **(context or {})}
    context["can_preview"] = isinstance(form, RollForm) and viewer.is_gm
    slots = _previewed_slots(request) if context["can_preview"] else None
    context.update(slots=slots, signed_slots=request.POST.get("slots", ""))
    if form.is_bound and form.is_valid() and (slots is None or slots.is_valid()):
        intent = intent_of(request, viewer)
        if isinstance(form, RollForm):
            intent = replace(
                intent,
                hidden=form.cleaned_data.get("hidden", False),
                faces=form.cleaned_data.get("faces", ()),
                fixed=_settled(request, slots) if slots else {},
                preview="preview" in request.POST,
            )
        try:
            done = submit(intent)
        except Refusal as refusal:
            typed = "faces" if intent.faces and refusal.__cause__ else refusal.field
            form.add_error(typed if typed in form.fields else None, str(refusal.message))
        else:
            if not intent.preview:
                return finished(request, viewer, done, go_to(done) if go_to else "")
            context.update(
                preview=journal.present(done.entry, viewer),
                slots=SlotsForm(done.entry.slots),
                signed_slots=signing.dumps(
                    [done.entry.slots, request.POST.get("faces", "")], salt="slots", compress=True
                ),
            )
            return show(request, viewer, template, context | if_shown())
    return show(request, viewer, template, context | if_shown(), status=INVALID if form.is_bound else 200)


def _previewed(request: HttpRequest) -> tuple[list[Any], str] | None:
    """The slots that a preview showed, and the dice that had been typed for it."""
    try:
        slots, faces = signing.loads(request.POST.get("slots", ""), salt="slots")
    except (signing.BadSignature, ValueError):
        return None
    return slots, faces


def _previewed_slots(request: HttpRequest) -> SlotsForm | None:
    previewed = _previewed(request)
    return SlotsForm(previewed[0], request.POST) if previewed else None


def _settled(request: HttpRequest, slots: SlotsForm) -> dict[str, int]:
    """The preview's dice stand, unless others have been typed since: then only the GM's own edits do."""
    shown, typed = _previewed(request) or ([], "")
    retyped = request.POST.get("faces", "").strip() not in ("", typed.strip())
    outdated = {slot["key"]: slot["value"] for slot in shown if slot["sides"] and retyped}
    return {k: value for k, value in slots.values().items() if value is not None and value != outdated.get(k)}


def button(run: Callable[..., Done[Any]]) -> Callable[..., HttpResponse]:
    """The view of an action that needs no form: its arguments are those of the route."""

    @campaign_view("POST")
    def view(request: HttpRequest, viewer: Viewer, **arguments: Any) -> HttpResponse:
        return finished(request, viewer, run(intent_of(request, viewer), **arguments))

    return view
