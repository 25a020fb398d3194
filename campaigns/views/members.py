"""The page of a campaign's people, and its dialogs."""

from functools import lru_cache

import segno
from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from campaigns.accounts.reach import reach_of
from campaigns.actions import invitations, members
from campaigns.engine import Refusal
from campaigns.forms.accounts import CampaignNameForm
from campaigns.forms.members import InvitationForm, RemovalForm, RoleForm
from campaigns.models import Role
from campaigns.models.invitations import MANAGES
from campaigns.selectors.accounts import game_title
from campaigns.selectors.members import invitations_for, managed_member, members_for
from campaigns.viewer import Viewer
from campaigns.views.base import INVALID, campaign_view, form_dialog, posted, show
from campaigns.views.site import shareable
from campaigns.words.invocation import program


@lru_cache(maxsize=64)
def qr_code(link: str) -> SafeString:
    # Black on white in either theme: not every camera reads an inverted code.
    return mark_safe(
        segno.make_qr(link).svg_inline(omitsize=True, light="#fff", svgclass="qr", lineclass=None)
    )


def _back_to_invitations(viewer: Viewer) -> HttpResponse:
    return redirect(viewer.address("members") + "#invitations")


@campaign_view("GET", "POST")
def members_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if request.method == "POST":
        viewer.require_gm()
    form = InvitationForm(viewer, posted(request))
    if form.is_valid():
        invitations.invite(viewer, **form.cleaned_data)
        return _back_to_invitations(viewer)
    links = {each: shareable(request, each.get_absolute_url()) for each in invitations_for(viewer)}
    context = {
        "game": game_title(viewer.campaign.system),
        "members": members_for(viewer),
        "manages": MANAGES[viewer.role],
        "owns": viewer.role == Role.GM,
        "form": form,
        "invitations": [(invitation, link, qr_code(link)) for invitation, link in links.items()],
        "reach": reach_of(shareable(request, "/")),
        "program": program(),
        "port": request.get_port(),
    }
    return show(request, viewer, "campaigns/members.html", context, status=INVALID if form.is_bound else 200)


@campaign_view("POST", gm_only=True)
def revoke_invitation(request: HttpRequest, viewer: Viewer, invitation_id: int) -> HttpResponse:
    invitations.revoke(viewer, invitation_id=invitation_id)
    return _back_to_invitations(viewer)


@campaign_view("GET", "POST", gm_only=True)
def change_role(request: HttpRequest, viewer: Viewer, user_id: int) -> HttpResponse:
    member = managed_member(viewer, user_id)
    form = RoleForm(viewer, posted(request), member.role)
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: members.change_role(viewer, user_id=user_id, **form.cleaned_data),
        title=str(member.user),
    )


@campaign_view("GET", "POST", gm_only=True)
def remove_member(request: HttpRequest, viewer: Viewer, user_id: int) -> HttpResponse:
    member = managed_member(viewer, user_id)
    form = RemovalForm(posted(request))
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: members.remove_member(viewer, user_id=user_id, **form.cleaned_data),
        title=str(member.user),
        button=_("Remove from the campaign"),
        context={"intro": _("They lose access at once. Their characters and journal entries stay.")},
    )


@campaign_view("GET", "POST", gm_only=True)
def hand_over(request: HttpRequest, viewer: Viewer, user_id: int) -> HttpResponse:
    if viewer.role != Role.GM:
        raise Http404
    intro = _("%(name)s becomes the GM and sees every secret. You stay as a co-GM, and cannot take it back.")
    return form_dialog(
        request,
        viewer,
        forms.Form(posted(request)),
        lambda intent: members.hand_over(viewer, user_id=user_id),
        title=_("Hand over the campaign"),
        button=_("Hand over the campaign"),
        context={"intro": intro % {"name": managed_member(viewer, user_id).user}},
    )


@campaign_view("GET", "POST")
def leave(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if viewer.role == Role.GM:
        raise Refusal(members.GM_CANNOT_LEAVE)
    return form_dialog(
        request,
        viewer,
        forms.Form(posted(request)),
        lambda intent: members.leave(viewer),
        title=_("Leave the campaign"),
        button=_("Leave the campaign"),
        context={"intro": _("Your characters stay in it. To come back you will need an invitation.")},
        go_to=lambda done: reverse("home"),
    )


@campaign_view("GET", "POST", gm_only=True)
def rename(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = CampaignNameForm(posted(request), initial={"name": viewer.campaign.name})
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: members.rename(viewer, **form.cleaned_data),
        title=_("Rename the campaign"),
    )
