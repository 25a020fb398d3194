"""A person's API tokens."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from campaigns.actions.tokens import issue_token, revoke_token
from campaigns.forms.accounts import TokenForm
from campaigns.models import User
from campaigns.views.base import posted
from campaigns.views.site import account_view, form_page, shareable


@account_view("GET", "POST")
def tokens(request: HttpRequest, user: User) -> HttpResponse:
    def submit() -> HttpResponse:
        # Shown in this answer, with no redirect: a message would carry the secret in a cookie.
        name = form.cleaned_data["name"]
        context = {"title": name, "secret": issue_token(user, name=name), "address": address}
        return render(request, "accounts/new_token.html", context)

    form, address = TokenForm(posted(request)), shareable(request, "/api/v1/")
    return form_page(
        request,
        form,
        submit,
        "accounts/tokens.html",
        title=_("API tokens"),
        intro=_("With a token, a chat bot sees and does what you can, in all your campaigns."),
        button=_("Create a token"),
        tokens=user.api_tokens.order_by("-created"),
    )


@account_view("POST")
def revoke(request: HttpRequest, user: User) -> HttpResponse:
    revoke_token(user, token_id=request.POST.get("id", ""))
    messages.success(request, _("The token is revoked."))
    return redirect("api_tokens")
