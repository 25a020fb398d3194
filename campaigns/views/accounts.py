"""The first admin, logging in and out, the profile and passwords."""

from typing import Any

from django.contrib import auth, messages
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.actions.setup import create_first_admin, opens_setup, setup_path
from campaigns.forms.accounts import ChangePasswordForm, LoginForm, NewPasswordForm, ProfileForm, SignUpForm
from campaigns.models import User
from campaigns.selectors.accounts import user_to_reset
from campaigns.updates import relay
from campaigns.views.base import posted
from campaigns.views.site import account_view, dead_link, form_page, log_in, open_view
from campaigns.words import phrase


@open_view("GET", "POST")
def setup(request: HttpRequest, token: str) -> HttpResponse:
    def refuse() -> HttpResponse:
        advice = _("It works once. Log in, or copy the whole link from the server's console again.")
        return dead_link(request, _("This link does not work"), advice, status=404)

    def submit() -> HttpResponse:
        if not create_first_admin(token=token, user=form.save(commit=False)):
            return refuse()
        log_in(request, form.instance)
        return redirect("new_campaign")

    if not opens_setup(token):
        return refuse()
    form = SignUpForm(posted(request))
    intro = _("Create the first account. It will be this site's admin, and can run games like any other.")
    return form_page(request, form, submit, title=_("Welcome"), intro=intro, button=_("Create the admin"))


class Login(LoginView):
    form_class = LoginForm

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(needs_admin=setup_path() is not None, **kwargs)


@require_POST
def logout(request: HttpRequest) -> HttpResponse:
    user = request.user
    auth.logout(request)
    if isinstance(user, User):
        relay.end_streams(user.pk)  # their other devices are still logged in, and reconnect
    return redirect("login")


@account_view("GET")
def ping(request: HttpRequest, user: User) -> HttpResponse:
    """The least that a logged-in page can cost: benchmarks measure against it."""
    return render(request, "accounts/ping.html")


@account_view("GET", "POST")
def profile(request: HttpRequest, user: User) -> HttpResponse:
    def submit() -> HttpResponse:
        user.first_name = form.cleaned_data["name"]
        user.save(update_fields=["first_name"])
        messages.success(request, _("Your name is saved."))
        return redirect("profile")

    form = ProfileForm(posted(request), initial={"name": user.first_name})
    return form_page(request, form, submit, "accounts/profile.html", title=_("Profile"), button=_("Save"))


@account_view("GET", "POST")
def password_change(request: HttpRequest, user: User) -> HttpResponse:
    def submit() -> HttpResponse:
        auth.update_session_auth_hash(request, form.save())
        return _password_changed(request)

    form = ChangePasswordForm(user, posted(request))
    return form_page(request, form, submit, title=_("Change password"), button=_("Save"))


@open_view("GET", "POST")
def password_reset(request: HttpRequest, user_id: int, token: str) -> HttpResponse:
    def submit() -> HttpResponse:
        log_in(request, form.save())
        return _password_changed(request)

    user = user_to_reset(user_id, token)
    if user is None:
        advice = _("It has been used or has expired. Ask the site's admin for a new one.")
        return dead_link(request, _("This link does not work"), advice, status=404)
    form = NewPasswordForm(user, posted(request))
    intro = phrase(_("Your username: %(name)s"), name=user.username)
    return form_page(request, form, submit, title=_("Choose a new password"), intro=intro, button=_("Save"))


def _password_changed(request: HttpRequest) -> HttpResponse:
    messages.success(request, _("The password is changed. Your other devices are logged out."))
    return redirect("home")
