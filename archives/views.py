"""Downloads, uploads and bins in the browser."""

from collections.abc import Callable
from datetime import timedelta
from tempfile import TemporaryFile
from typing import IO, Any

from django import forms
from django.contrib import admin, messages
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRedirect

from archives import bins, characters
from archives.campaign import jobs
from archives.campaign.export import export_campaign
from archives.campaign.importing import IN_THE_BROWSER, import_campaign
from archives.forms import ArchiveForm, CampaignForm
from archives.site import keeping, pool
from archives.site.backup import write_backup
from archives.zips import Limits, fits
from campaigns.actions.invitations import invite
from campaigns.engine import Refusal
from campaigns.models import Role, User
from campaigns.selectors.members import managed_member
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, is_htmx, posted, show
from campaigns.views.site import account_view, form_page

PERSONAL_LINK_LASTS = timedelta(days=14)
IN_ONE_REQUEST = Limits(megabytes=8, members=500)


def _sent(file: IO[bytes], name: str) -> Any:
    # "identity" keeps the gzip middleware off, and so keeps the length that a browser shows progress by.
    return FileResponse(file, as_attachment=True, filename=name, headers={"Content-Encoding": "identity"})


def download(write: Callable[[IO[bytes]], object], saved_as: str = "") -> HttpResponse:
    """`write` returns the file's name. It is whole before it is sent, so a failure is no half of a zip."""
    file = TemporaryFile()  # noqa: SIM115 (the response closes it)
    try:
        name = "".join(c if c.isalnum() else "-" for c in str(write(file)))
    except BaseException:
        file.close()
        raise
    file.seek(0)
    return _sent(file, saved_as or f"{name}-{timezone.now():%Y-%m-%d}.zip")


def backups(request: HttpRequest) -> HttpResponse:
    def write(file: IO[bytes]) -> str:
        write_backup(file)
        return "prival"

    if not (isinstance(request.user, User) and request.user.is_superuser):
        raise Http404
    if request.method == "POST":
        return download(write)
    kept = {path.name: path for path in keeping.kept()}
    if path := kept.get(request.GET.get("file", "")):
        return download(lambda file: pool.write_whole(path, file), path.name)
    context = {"title": _("Backups"), "kept": [(name, path.stat().st_size) for name, path in kept.items()]}
    return render(request, "admin/backups.html", admin.site.each_context(request) | context)


@campaign_view("GET", gm_only=True)
def export(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    def write(file: IO[bytes]) -> str:
        export_campaign(viewer, file)
        if not fits(file, IN_THE_BROWSER):
            text = _(
                "The campaign is over %(size)s MB, too much for a browser. Ask the site's admin to export it."
            )
            raise Refusal(text % {"size": IN_THE_BROWSER.megabytes})
        return viewer.campaign.slug

    return download(write)


@account_view("GET", "POST")
def bring_campaign(request: HttpRequest, user: User) -> HttpResponse:
    """A short file is imported at once, and a long one by a job, which `?progress` follows."""

    def submit() -> HttpResponse:
        with form.cleaned_data["file"] as file:
            if fits(file, IN_ONE_REQUEST):
                return redirect("members", import_campaign(file, gm=user, limits=IN_THE_BROWSER).slug)
            jobs.start(user, file)
        return redirect(request.path + "?progress")

    title, job = _("Import a campaign"), jobs.progress(user) if request.method == "GET" else None
    intro = _("It becomes a new campaign, and you its GM. Next you invite the players back.")
    if job and not job.ended:
        return render(request, "archives/importing.html", {"title": title, "percent": job.percent})
    if "progress" in request.GET and is_htmx(request):
        return HttpResponseClientRedirect(request.get_full_path())
    if job and "progress" in request.GET:
        if job.slug:
            return redirect("members", job.slug)
        messages.error(request, job.fault)
    form = CampaignForm(posted(request), request.FILES or None)
    return form_page(
        request, form, submit, "archives/import.html", title=title, intro=intro, button=_("Upload")
    )


@campaign_view("POST", gm_only=True)
def invite_back(request: HttpRequest, viewer: Viewer, user_id: int) -> HttpResponse:
    member = managed_member(viewer, user_id)
    if not member.user.stands_in_id:
        raise Http404
    invite(viewer, role=member.role, lifetime=PERSONAL_LINK_LASTS, stand_in=member.user)
    return redirect(viewer.address("members") + "#invitations")


@campaign_view("GET", "POST", gm_only=True)
def delete_campaign(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if viewer.role != Role.GM:
        raise Http404
    if request.method == "POST":
        bins.delete_campaign(viewer)
        home = reverse("home")
        return HttpResponseClientRedirect(home, status=204) if is_htmx(request) else redirect(home)
    intro = _(
        "Everyone loses access at once. For 30 days you can take it back from the bin on your home page."
    )
    return show(
        request,
        viewer,
        "dialogs/form.html",
        {
            "form": forms.Form(),
            "title": _("Delete the campaign"),
            "button": _("Delete the campaign"),
            "intro": intro,
        },
    )


@account_view("POST")
def restore_campaign(request: HttpRequest, user: User) -> HttpResponse:
    return redirect(bins.restore_campaign(user, request.POST.get("slug", "").replace("\0", "")))


@campaign_view("GET")
def export_character(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    return download(lambda file: characters.export_character(viewer, character_id, file))


@campaign_view("GET", "POST")
def bring_character(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    viewer.require_player()
    form = ArchiveForm(posted(request), request.FILES or None)
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: characters.bring_character(intent, form.cleaned_data["file"]),
        title=_("Bring from another campaign"),
        button=_("Send to the GM"),
        context={"intro": _("Get the file from the menu of the character's sheet in that campaign.")},
    )
