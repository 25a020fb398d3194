"""What the pages outside a campaign share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django import forms
from django.conf import settings
from django.contrib import auth
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from campaigns.engine import Refusal
from campaigns.models import User
from campaigns.views.base import INVALID
from campaigns.words import Text

View = Callable[..., HttpResponse]
GONE = 410


def open_view(*methods: str) -> Callable[[View], View]:
    """A view for anyone, logged in or not."""
    return lambda view: never_cache(require_http_methods(["HEAD", *methods])(view))


def account_view(*methods: str) -> Callable[[View], View]:
    """A view for those logged in, called as `view(request, user)`."""

    def decorate(view: View) -> View:
        @wraps(view)
        def wrapper(request: HttpRequest) -> HttpResponse:
            if not isinstance(request.user, User):
                return redirect_to_login(request.get_full_path())
            return view(request, request.user)

        return open_view(*methods)(wrapper)

    return decorate


def form_page(
    request: HttpRequest,
    form: forms.BaseForm,
    submit: Callable[[], HttpResponse],
    template: str = "accounts/form.html",
    **context: Any,
) -> HttpResponse:
    """Show a form, and answer with `submit` once it is valid."""
    if form.is_valid():
        try:
            return submit()
        except Refusal as refusal:
            form.add_error(refusal.field, str(refusal.message))
    return render(request, template, {"form": form, **context}, status=INVALID if form.is_bound else 200)


def dead_link(request: HttpRequest, title: Text, advice: Text, status: int = GONE) -> HttpResponse:
    return render(request, "accounts/dead_link.html", {"title": title, "advice": advice}, status=status)


def log_in(request: HttpRequest, user: User) -> None:
    auth.login(request, user, "django.contrib.auth.backends.ModelBackend")


def shareable(request: HttpRequest, path: str) -> str:
    """An address to send to someone else: the sender may well be browsing localhost."""
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)
