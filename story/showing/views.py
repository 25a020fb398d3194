"""The GM's ways to show a thing, and what every page asks for to learn its news."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.pictures.selectors import knows
from campaigns.selectors.viewpoints import Eyes
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, finished, form_dialog, intent_of, posted, show
from story.showing import actions, selectors
from story.showing.forms import NewPictureForm, ReadersForm
from story.showing.hearing import heard_by
from story.showing.kinds import kind_named
from story.showing.models import Attention


def _require_own(viewer: Viewer, kind: str, thing_id: str) -> None:
    """All campaigns' pictures lie in one store."""
    if "\0" in thing_id or (kind_named(kind).kind == "picture" and not knows(viewer, thing_id)):
        raise Http404


@campaign_view("POST", gm_only=True)
def show_to_all(request: HttpRequest, viewer: Viewer, kind: str, thing_id: str) -> HttpResponse:
    _require_own(viewer, kind, thing_id)
    return finished(
        request, viewer, actions.show_thing(intent_of(request, viewer), kind=kind, thing_id=thing_id)
    )


@campaign_view("GET", "POST", gm_only=True)
def show_to_some(request: HttpRequest, viewer: Viewer, kind: str, thing_id: str) -> HttpResponse:
    _require_own(viewer, kind, thing_id)
    form = ReadersForm(viewer, posted(request))
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.show_thing(intent, kind=kind, thing_id=thing_id, **form.cleaned_data),
        title=_("Show to chosen players"),
        button=_("Show"),
    )


@campaign_view("GET", "POST", gm_only=True)
def show_new_picture(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = NewPictureForm(viewer, posted(request), request.FILES or None)
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.show_thing(
            intent,
            kind="picture",
            thing_id=form.cleaned_data["picture"],
            user_ids=form.cleaned_data["user_ids"] or None,
        ),
        title=_("A picture from this device"),
        button=_("Show"),
    )


@campaign_view("GET", gm_only=True)
def choose(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context = {
        "title": _("What to show"),
        "offers": selectors.offers(viewer),
        "pictures": selectors.pictures_to_show(viewer),
        "on_tv": selectors.on_tv(viewer),
    }
    return show(request, viewer, "showing/choose.html", context)


@campaign_view("GET")
def shown(request: HttpRequest, viewer: Viewer, entry_id: str) -> HttpResponse:
    return show(request, viewer, "showing/page.html", {"things": selectors.shown_by(viewer, entry_id)})


@campaign_view("GET")
def news(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """A GM who is viewing as a player cannot close that player's things, and so gets none."""
    attention, asked = selectors.attention_of(viewer), request.GET
    context = {
        "heard": heard_by(viewer, attention, since=asked.get("since", ""), glanced=asked.get("glanced", "")),
        "queue": [] if viewer.is_gm or viewer.watcher else selectors.queue_for(viewer, attention),
        "on_tv": selectors.on_tv(viewer) if viewer.is_gm else [],
    }
    return show(request, viewer, "showing/news.html", context)


@campaign_view("GET", eyes=Eyes.PUBLIC)
def screen_news(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    heard = heard_by(viewer, Attention(), since=request.GET.get("since", ""), glanced="")
    return show(
        request, viewer, "showing/news.html", {"heard": heard, "queue": selectors.on_tv(viewer), "tv": True}
    )


@campaign_view("POST")
def seen(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    actions.mark_seen(viewer, showing_id=request.GET.get("id", "").replace("\0", ""))
    return HttpResponse(status=204)


@campaign_view("POST")
def heard(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    actions.mark_heard(viewer, entry_id=request.GET.get("id", ""))
    return HttpResponse(status=204)
