"""Running an open page's view again without the middleware, which would only come to the same answer."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from django.contrib import auth
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.utils import timezone, translation
from django.utils.deprecation import MiddlewareMixin

from campaigns.database import sql
from campaigns.memory import CURRENT_EDITION

CALLER = "prival.caller"  # its key in the ASGI scope of an open page's request
_MARK = (
    f"SELECT session_data, {CURRENT_EDITION} FROM django_session WHERE session_key = %s AND expire_date > %s"
)


def _mark_of(request: HttpRequest) -> object:
    """The session's row, and the site's edition, which any change to an account renews."""
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    return sql.run(_MARK, request.session.session_key, now)


@dataclass
class Caller:
    """A request that the middleware has let through to its view. That holds while its mark stands."""

    mark: object = None
    request: HttpRequest | None = None
    view: Callable[[], HttpResponse] | None = None

    def call_again(self) -> HttpResponse | None:
        """None if the request has to be made anew."""
        if not (self.request and self.view and self.mark == _mark_of(self.request)):
            return None
        with translation.override(self.request.LANGUAGE_CODE):
            return self.view()


class KnownCallers(MiddlewareMixin):
    """It comes straight after the sessions', so that the mark is no newer than what is read from them."""

    def process_request(self, request: HttpRequest) -> None:
        if caller := request.META.get("asgi.scope", {}).get(CALLER):
            caller.view, caller.mark = None, _mark_of(request)

    def process_view(self, request: HttpRequest, view: Any, args: Any, kwargs: Any) -> None:
        scope = request.META.get("asgi.scope", {})
        if caller := scope.get(CALLER):
            del request.META["asgi.scope"]  # or the two would hold each other until a full collection
            request.user = auth.get_user(request)  # out of its lazy wrapper, likewise
            caller.request, caller.view = request, partial(view, request, *args, **kwargs)
