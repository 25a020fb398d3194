"""Locking out password guessing, through django-axes."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from rules.text import fold


def guessed_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Logging in ignores case, so the count must too."""
    return fold(str((credentials or request.POST).get("username", "")).replace("\0", ""))[:150]


def locked_out(request: HttpRequest, *args: Any) -> HttpResponse:
    seconds = int(settings.AXES_COOLOFF_TIME.total_seconds())
    reason = _("Too many wrong passwords. Wait %(minutes)s minutes, or ask the admin for a reset link.")
    response = render(
        request, "errors/later.html", {"reason": reason % {"minutes": seconds // 60}}, status=429
    )
    response["Retry-After"] = seconds
    return response
