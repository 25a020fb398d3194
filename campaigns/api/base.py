"""What every API route shares: the caller, the shapes of requests and answers, and running a form."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime
from typing import Annotated, Any, cast

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from ninja.security import HttpBearer
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.memory import reading
from campaigns.models import User
from campaigns.selectors import journal
from campaigns.selectors.accounts import bearer_of
from campaigns.viewer import Viewer, viewer_for
from campaigns.words import Text

CAMPAIGN = "/campaigns/{slug:slug}"
TOKEN_HEADERS = ("X-Request-Token", "Idempotency-Key")
UNTIL_ANSWERED = "prival.until_answered"  # the key of an ExitStack in the request's META
NO_SUCH_FIELD = _("There is no such field here.")

Words = Annotated[str, BeforeValidator(str)]  # read in the caller's language


class Bearer(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        return bearer_of(token.strip())


class In(BaseModel):
    # Measuring a string makes Pydantic decode it, and so refuse the lone surrogates that JSON allows.
    model_config = ConfigDict(strict=True, extra="forbid", str_max_length=10_000)


class Out(BaseModel):
    model_config = ConfigDict(from_attributes=True)


class FieldError(Out):
    field: str
    message: str


class Problem(Out):
    detail: str
    errors: list[FieldError] = []


class Line(Out):
    text: str
    dice: list[tuple[int, int]] = Field(description="Pairs of sides and face.")
    tone: str = Field(description="Empty, good, bad, warn, talk, or speaker for the name before talk.")


class Post(Out):
    html: Words = Field(description="Sanitised, with links resolved for the caller.")
    edited: bool


class Entry(Out):
    id: str
    author: str
    created: datetime
    lines: list[Line]
    details: list[Line] = Field(description="The working, which pages fold away.")
    post: Post | None = Field(description="The body of a long post.")
    private: bool
    undone: bool


class Outcome(Out):
    entry: Entry
    waiting: bool = Field(description="Nothing has happened yet: the GM approves each action.")


class Invalid(Exception):
    """Pairs of a field's name, empty for the request as a whole, and what is wrong with it."""

    def __init__(self, *errors: tuple[str, Text]) -> None:
        super().__init__(errors)
        self.errors = [FieldError(field=field, message=str(message)) for field, message in errors]


def answers(shape: Any) -> dict[Any, Any]:
    return {200: shape, frozenset({401, 404, 409, 422}): Problem}


def caller(request: HttpRequest) -> User:
    return cast(Any, request).auth


def viewer_of(request: HttpRequest, slug: str) -> Viewer:
    """From here to its end, the request reads the campaign's memory."""
    viewer = viewer_for(caller(request), slug)
    request.META[UNTIL_ANSWERED].enter_context(reading(viewer.mirror))
    return viewer


def token_of(request: HttpRequest) -> str:
    return next(filter(None, map(request.headers.get, TOKEN_HEADERS)), "")


def intent_of(request: HttpRequest, viewer: Viewer) -> Intent:
    """Two requests are one if they carry the same token and ask the same thing."""
    if not (token := token_of(request)):
        return Intent(viewer)
    body = {}
    with suppress(ValueError, RecursionError):  # a route that takes no body has not checked it
        body = json.loads(request.body)
    asked = [token, request.path.removesuffix("/"), body]
    return Intent(viewer, token=json.dumps(asked, sort_keys=True))


def outcome(viewer: Viewer, done: Done[Any]) -> Outcome:
    with reading(None):  # the request's memory is from before the action
        entry = Entry.model_validate(journal.present(done.entry, viewer))
    return Outcome(entry=entry, waiting=done.entry.kind == "campaigns.ask")


def performed(request: HttpRequest, viewer: Viewer, run: Callable[..., Done[Any]], **values: Any) -> Outcome:
    return outcome(viewer, run(intent_of(request, viewer), **values))


def validate(form: forms.BaseForm, names: Mapping[str, str]) -> None:
    """`names` are the request's own for the form's fields, where they differ."""
    if not form.is_valid():
        names = {"__all__": "", **names}
        raise Invalid(
            *((names.get(key, key), str(text)) for key, texts in form.errors.items() for text in texts)
        )


def expected(kind: str) -> Text:
    """For a value of the wrong JSON type; `kind` is Pydantic's name for the right one."""
    return {
        "bool": _("Send true or false."),
        "int": _("Send a whole number."),
        "string": _("Send a string of valid Unicode."),
        "list": _("Send a list."),
    }.get(kind, _("Send a JSON object."))
