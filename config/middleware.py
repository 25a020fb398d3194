"""Guards around every request: the content security policy, the request rate, and a failing database."""

import logging
import math
import threading
import time
from collections import OrderedDict
from collections.abc import Callable

from django.conf import settings
from django.db import DataError, InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from archives import pulse
from archives.site.keeping import restoring_mark
from campaigns.views.base import is_htmx

Handler = Callable[[HttpRequest], HttpResponseBase]

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
MOST_CLIENTS = 10_000
_NO_ROOM = ("disk is full", "no space left", "disk quota")

logger = logging.getLogger("django.prival")


def content_security_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)
        return response

    return middleware


def turn_away(request: HttpRequest, status: int, reason: str, retry_seconds: int) -> HttpResponse:
    """A refusal that needs no session or database, in the form that the caller can show."""
    headers = {"Retry-After": str(retry_seconds), "Cache-Control": "no-store"}
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": reason}, status=status, headers=headers)
    if is_htmx(request):
        return HttpResponse(reason, status=status, headers=headers, content_type="text/plain; charset=utf-8")
    return HttpResponse(
        render_to_string("errors/later.html", {"reason": reason}), status=status, headers=headers
    )


def restore_notice(get_response: Handler) -> Handler:
    """A restore holds the database. /healthz is left alone, lest a monitor restart the server over it."""
    mark = restoring_mark()

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if pulse.is_alive(mark) and request.path != "/healthz":
            return turn_away(request, 503, _("The site is being restored from a backup. Try again soon."), 10)
        return get_response(request)

    return middleware


class Allowance:
    """So many requests a minute for each client, with bursts up to that number. It forgets idle clients."""

    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._clients: OrderedDict[object, tuple[float, float]] = OrderedDict()
        self._lock = threading.Lock()

    def wait_for(self, client: object, now: float) -> int:
        """Take one request. Returns 0, or the seconds until there is one to take."""
        if not self._per_minute:
            return 0
        with self._lock:
            left, then = self._clients.pop(client, (self._per_minute, now))
            left = min(self._per_minute, left + (now - then) * self._per_minute / 60)
            self._clients[client] = (left - 1 if left >= 1 else left, now)
            if len(self._clients) > MOST_CLIENTS:
                self._clients.popitem(last=False)
        return 0 if left >= 1 else math.ceil((1 - left) * 60 / self._per_minute)


def request_rate(get_response: Handler) -> Handler:
    """By account, since a table may share one address. Guests' forms hash passwords, so they get fewer."""
    requests, guest_forms = Allowance(settings.REQUESTS_A_MINUTE), Allowance(settings.GUEST_FORMS_A_MINUTE)

    def middleware(request: HttpRequest) -> HttpResponseBase:
        account = request.session.get("_auth_user_id")
        is_guest_form = not account and request.method == "POST" and not request.path.startswith("/api/")
        client = account or request.META.get("REMOTE_ADDR")
        if seconds := (guest_forms if is_guest_form else requests).wait_for(client, time.monotonic()):
            return turn_away(request, 429, _("Too many requests. Wait a moment and try again."), seconds)
        return get_response(request)

    return middleware


def storage_fault(request: HttpRequest, error: Exception) -> HttpResponse | None:
    """The answer to a full disk or an unreachable database; None for any other error."""
    if isinstance(error, OperationalError | OSError) and any(sign in str(error).lower() for sign in _NO_ROOM):
        status = 507
        reason = _("The server's disk is full, so this was not saved. Free some space and try again.")
    elif isinstance(error, OperationalError | InterfaceError):
        status, reason = 503, _("The database is not answering. Try again in a moment.")
    else:
        return None
    logger.error("%s %s: %s", request.method, request.path, error)
    return turn_away(request, status, reason, 5)


class StorageFaults(MiddlewareMixin):
    """It reads the session first, since a failure there would come before any view could be guarded."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        try:
            request.session.keys()
        except (OperationalError, InterfaceError) as error:
            return storage_fault(request, error)
        return None

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, DataError) and "NUL" in str(exception):
            # Forms refuse it beside the field; this catches look-ups that take it from an address.
            return turn_away(request, 400, _("Text cannot contain the NUL character."), 0)
        return storage_fault(request, exception)
