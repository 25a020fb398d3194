"""Requests that leave no trace. The walks make tens of thousands, so none is made twice."""

import re
import sys
from collections import defaultdict
from dataclasses import dataclass
from urllib.parse import parse_qsl, urlencode

from django.core.signals import got_request_exception
from django.db import connection, transaction
from django.dispatch import receiver
from django.test import RequestFactory
from django.test.client import closing_iterator_wrapper
from django.utils.functional import SimpleLazyObject

SECRET = "Тайна:"
_WRITE = re.compile(r'(?:INSERT INTO|UPDATE|DELETE FROM) "(\w+)"')
# The revision is the lock, taken before refusing.
_NOT_GAME_DATA = {"django_session", "axes_accessattempt", "campaigns_revision"}
_PARTS = ("GET", "POST", "headers", "META")
_WHOLE = None  # in place of a key


@dataclass
class Visit:
    status: int
    text: str  # headers and body
    wrote: set[str]  # tables
    body: bytes


def visit(client, method, url, data=None, after=lambda: None, **options):
    """One request, rolled back. `after` runs before the rollback."""
    return _send(client, _request(client, method, url, data, **options), after)


def _request(client, method, url, data, **options):
    factory = RequestFactory(**client.defaults)
    factory.cookies = client.cookies
    if method == "GET":
        return factory.get(url, **options)
    if "content_type" in options:
        return factory.post(url, data, **options)
    form = urlencode(data or {}, doseq=True)  # as a browser sends one that has no file
    return factory.post(url, form, "application/x-www-form-urlencoded", **options)


@receiver(got_request_exception)
def _note_crash(request, **signal):
    if request:
        request.crash = sys.exception()


def _send(client, request, after):
    """Through every middleware, but past the client itself, which would copy each template's context."""
    wrote, handler = set(), client.handler

    def watch(execute, sql, *arguments):
        wrote.update(_WRITE.findall(sql[:200]))
        return execute(sql, *arguments)

    if handler._middleware_chain is None:
        handler.load_middleware()
    request.crash, request._dont_enforce_csrf_checks = None, not handler.enforce_csrf_checks
    with transaction.atomic(), connection.execute_wrapper(watch):
        response = handler.get_response(request)
        if request.crash:
            raise request.crash
        body = b"".join(
            closing_iterator_wrapper(response, response.close) if response.streaming else response
        )
        after()
        transaction.set_rollback(True)
    client.cookies.update({name: new for name, new in response.cookies.items() if name not in client.cookies})
    text = _unasked(f"{response.headers}{body.decode(errors='replace')}", request.environ["QUERY_STRING"])
    return Visit(response.status_code, text, wrote - _NOT_GAME_DATA, body)


def _unasked(text, query):
    """A page may repeat what its own address says, such as a folder's name, and betray nothing."""
    for _name, value in parse_qsl(query):
        text = text.replace(value, "") if value.startswith(f"{SECRET} ") else text
    return text


def _by_key(method):
    def read(self, key, *more, **named):
        self._keys.add(key)
        return getattr(self._part, method)(key, *more, **named)

    return read


class _Watched(SimpleLazyObject):
    """A part of a request that notes which keys are read. Any other use counts as reading it whole."""

    def __init__(self, part, keys):
        self.__dict__.update(_part=part, _keys=keys)
        super().__init__(lambda: keys.add(_WHOLE) or part)

    get, getlist, __getitem__, __contains__ = map(_by_key, ("get", "getlist", "__getitem__", "__contains__"))

    def __setitem__(self, key, value):
        self._part[key] = value

    def update(self, values):
        self._part.update(values)


def _at(part, key):
    return part if key is _WHOLE else getattr(part, "getlist", part.get)(key)


class Visitor:
    """Visits for a site that stands still, as it does while each is rolled back.

    If the site has answered a request without reading what sets a later one apart from it, be that a field,
    a query or a header, it would take the very same steps again. The earlier answer is then given.
    """

    def __init__(self, client):
        self._client, self._path, self._earlier = client, None, None

    def visit(self, method, url, data=None, after=lambda: None, **options):
        request = _request(self._client, method, url, data, **options)
        if request.path != self._path:  # a walk has done with one address when it turns to the next
            self._path, self._earlier = request.path, defaultdict(list)
        parts = {name: getattr(request, name) for name in _PARTS}
        vars(request).pop("_body", None)  # it is not watched, so reading it must raise
        for read, answer in self._earlier[method]:
            if all(_at(parts[name], key) == value for name, key, value in read):
                return answer
        keys = {name: set() for name in _PARTS}
        for name, part in (parts | {"META": dict(request.META)}).items():  # a copy, as views write to it
            setattr(request, name, _Watched(part, keys[name]))
        answer = _send(self._client, request, after)
        read = [(name, key, _at(parts[name], key)) for name in _PARTS for key in keys[name]]
        self._earlier[method].append((read, answer))
        return answer
