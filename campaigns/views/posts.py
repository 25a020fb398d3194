"""Editing a post, its draft and preview, unread marks, and exporting the journal."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _
from django_htmx.http import reswap

from campaigns.actions import posts
from campaigns.engine import Refusal
from campaigns.forms.posts import DraftForm, PostForm, SiftForm, TextForm
from campaigns.selectors.journal_filters import sifted_page
from campaigns.viewer import Viewer
from campaigns.views.base import INVALID, REFUSED, campaign_view, form_dialog, is_htmx, posted, show
from campaigns.views.days import readers_days
from campaigns.writing import markdown
from campaigns.writing.transcript import DIALECTS, transcript

MOST_EXPORTED = 5000


def form_mark(request: HttpRequest) -> str:
    """Tells one opening of the editor from another."""
    return salted_hmac("draft", request.POST.get("token", "")).hexdigest()


@campaign_view("GET", "POST")
def edit(request: HttpRequest, viewer: Viewer, entry_id: str) -> HttpResponse:
    post = posts.own_post(viewer, entry_id)
    form = PostForm(posted(request), initial={"text": post.text})
    form.is_roll = markdown.roll_test(post.text, post.totals)
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: posts.edit_post(intent, entry_id=entry_id, text=form.cleaned_data["text"]),
        title=_("Edit the post"),
        template="journal/edit.html",
        context={"has_rolls": bool(post.totals)},
        go_to=lambda _done: viewer.address("journal"),
    )


@campaign_view("POST")
def draft(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    viewer.require_player()
    form = DraftForm(request.POST)
    if not form.is_valid():
        return HttpResponse(status=INVALID)
    saved = posts.save_draft(viewer, **form.cleaned_data, token=form_mark(request))
    return HttpResponse(status=204 if saved else REFUSED)


def preview_of(
    request: HttpRequest,
    viewer: Viewer,
    pictures: dict[str, str] | None = None,
    *,
    rolls: bool = False,
    row_id: str = "",
) -> HttpResponse:
    viewer.require_player()
    form = TextForm(request.POST)
    text = form.cleaned_data["text"] if form.is_valid() else ""
    totals = ["?"] * len(markdown.rolls_in(text)) if rolls else None
    html = markdown.render(text, markdown.Links(viewer).within(row_id), pictures, totals)
    return show(request, viewer, "journal/preview.html", {"form": form, "html": html})


@campaign_view("POST")
def preview(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return preview_of(request, viewer, rolls=True)


@campaign_view("POST")
def mark_read(request: HttpRequest, viewer: Viewer, entry_id: str) -> HttpResponse:
    posts.mark_read(viewer, entry_id=entry_id)
    if is_htmx(request):
        return reswap(HttpResponse(headers={"X-Prival-Done": "1"}), "none")
    return redirect("journal", viewer.campaign.slug)


@campaign_view("GET")
def export(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """What the journal's filters let through, oldest first, without what was undone."""
    form, dialect = SiftForm(viewer, request.GET), DIALECTS.get(request.GET.get("format", "markdown"))
    if not form.is_valid() or dialect is None:
        raise Refusal(_("These filters are not valid. Set them again in the journal."))
    with readers_days(request):
        page = sifted_page(viewer, MOST_EXPORTED, undone=False, **form.cleaned_data)
    if page.older:
        reason = _("That is more than %(most)s entries. Choose a shorter stretch in the journal's filters.")
        raise Refusal(reason % {"most": MOST_EXPORTED})
    with readers_days(request):
        text = transcript(reversed(page.entries), dialect)
    if "download" not in request.GET:
        context = {"title": dialect.title, "text": text}
        return show(request, viewer, "journal/export.html", context)
    disposition = f'attachment; filename="{viewer.campaign.slug}.{dialect.extension}"'
    return HttpResponse(text, "text/plain; charset=utf-8", headers={"Content-Disposition": disposition})
