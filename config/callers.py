"""Sparing a patch the two dearest queries of a request: those for its session and its account."""

from dataclasses import dataclass
from typing import Any

from django.contrib import auth
from django.db import connection
from django.http import HttpRequest
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from campaigns.database import sql
from campaigns.memory import CURRENT_EDITION

CALLER = "prival.caller"  # its key in the ASGI scope of an open page's request
_MARK = (
    f"SELECT session_data, {CURRENT_EDITION} FROM django_session WHERE session_key = %s AND expire_date > %s"
)


@dataclass
class Caller:
    """True while the session's row and the site's edition, which any change to an account renews, stand."""

    mark: object = None
    session: Any = None
    user: Any = None


def _caller_of(request: HttpRequest) -> Caller | None:
    return request.META.get("asgi.scope", {}).get(CALLER)


class KnownCallers(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> None:
        if caller := _caller_of(request):
            now = connection.ops.adapt_datetimefield_value(timezone.now())
            mark = sql.run(_MARK, request.session.session_key, now)
            if mark != caller.mark:
                caller.mark, caller.session, caller.user = mark, request.session, None
            request.session = caller.session

    def process_view(self, request: HttpRequest, *view: object) -> None:
        if caller := _caller_of(request):
            request.user = caller.user = caller.user or auth.get_user(request)
