"""A person's campaigns, and starting another."""

from datetime import timedelta

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from campaigns.actions.founding import found_campaign
from campaigns.actions.invitations import invite
from campaigns.actions.setup import setup_path
from campaigns.forms.accounts import NewCampaignForm
from campaigns.models import Role, User
from campaigns.openings import OPENINGS
from campaigns.selectors.accounts import seats_of
from campaigns.selectors.waiting import waiting_for
from campaigns.viewer import viewer_for
from campaigns.views.base import posted
from campaigns.views.site import account_view, form_page, open_view

FIRST_LINK_LASTS = timedelta(days=7)


@open_view("GET")
def home(request: HttpRequest) -> HttpResponse:
    if isinstance(request.user, User):
        return render(
            request,
            "campaigns/home.html",
            {"seats": seats_of(request.user), "waiting": waiting_for(request.user)},
        )
    return render(request, "accounts/no_admin.html") if setup_path() else redirect("login")


@account_view("GET", "POST")
def new_campaign(request: HttpRequest, user: User) -> HttpResponse:
    def submit() -> HttpResponse:
        name, system, opening = (form.cleaned_data[key] for key in ("name", "system", "opening"))
        with transaction.atomic():
            slug = found_campaign(gm=user, name=name, system=system).slug
            if opening:
                OPENINGS.last.begin(viewer_for(user, slug), opening)
                invite(viewer_for(user, slug), role=Role.PLAYER, lifetime=FIRST_LINK_LASTS)
                messages.success(
                    request, _("The adventure is ready. Send your players the link, and go to the table.")
                )
        return redirect("members", slug)

    form = NewCampaignForm(posted(request))
    intro = _("You will be its GM. Next you invite the players.")
    return form_page(
        request,
        form,
        submit,
        "campaigns/new.html",
        title=_("New campaign"),
        intro=intro,
        button=_("Start a campaign"),
    )
