"""The page that an invitation link opens."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from campaigns.actions.invitations import NO_LONGER_VALID, accept
from campaigns.forms.accounts import SignUpForm
from campaigns.forms.members import WHAT_A_ROLE_MAY_DO
from campaigns.models import Invitation, User
from campaigns.pictures.stored import inline
from campaigns.selectors.accounts import game_title
from campaigns.selectors.members import live_invitations
from campaigns.views.base import posted
from campaigns.views.site import dead_link, form_page, log_in, open_view


@open_view("GET", "POST")
def join(request: HttpRequest, token: str) -> HttpResponse:
    invitation = (
        Invitation.objects.select_related("campaign", "creator")
        .filter(token=token, campaign__deleted=None)
        .first()
    )
    if invitation is None:
        advice = _("Check that the whole link was copied, or ask your GM for a new one.")
        return dead_link(request, _("There is no such invitation"), advice, status=404)
    user = request.user if isinstance(request.user, User) else None
    # Players reopen the link to find the game, long after it has expired.
    if user and not invitation.stand_in and user.memberships.filter(campaign=invitation.campaign).exists():
        return redirect(invitation.campaign)
    if not live_invitations().filter(pk=invitation.pk).exists():
        return dead_link(request, NO_LONGER_VALID, _("Ask your GM for a new link."))
    sign_up = SignUpForm(posted(request))

    def submit() -> HttpResponse:
        joining = user or sign_up.save(commit=False)
        accept(invitation, user=joining)
        if user is None:
            log_in(request, joining)
        return redirect(invitation.campaign)

    return form_page(
        request,
        forms.Form(posted(request)) if user else sign_up,
        submit,
        "campaigns/join.html",
        invitation=invitation,
        game=game_title(invitation.campaign.system),
        picture=inline(invitation.campaign.picture),
        about_role=WHAT_A_ROLE_MAY_DO[invitation.role],
        title=_("Invitation"),
        button=_("Join the campaign") if user else _("Sign up and join"),
    )
