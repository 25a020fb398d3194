"""A person's campaigns, and starting another."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from campaigns.actions.founding import found_campaign
from campaigns.actions.setup import setup_path
from campaigns.forms.accounts import NewCampaignForm
from campaigns.models import User
from campaigns.selectors.accounts import seats_of
from campaigns.selectors.waiting import waiting_for
from campaigns.views.base import posted
from campaigns.views.site import account_view, form_page, open_view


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
        return redirect("members", found_campaign(gm=user, **form.cleaned_data).slug)

    form = NewCampaignForm(posted(request))
    intro = _("You will be its GM. Next you invite the players.")
    return form_page(
        request, form, submit, title=_("New campaign"), intro=intro, button=_("Start a campaign")
    )
