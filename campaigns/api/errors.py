"""Every refusal as JSON that names the field and the cause, in the caller's language."""

from typing import Any

from django.core.exceptions import RequestDataTooBig
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext_lazy as _
from ninja.errors import AuthenticationError, HttpError, ValidationError

from campaigns.api.base import NO_SUCH_FIELD, FieldError, Invalid, Problem, expected
from campaigns.engine import Refusal
from campaigns.views.base import INVALID, REFUSED, TOO_LARGE
from campaigns.words import Text, phrase


def problem(status: int, detail: Text, errors: list[FieldError] | None = None) -> HttpResponse:
    return JsonResponse(Problem(detail=str(detail), errors=errors or []).model_dump(), status=status)


def not_found(request: HttpRequest, error: object = None) -> HttpResponse:
    return problem(404, _("There is no such thing, or it is not open to you."))


def _unknown_caller(request: HttpRequest, error: object) -> HttpResponse:
    response = problem(401, _("Send a valid token from your profile in the header Authorization: Bearer."))
    response["WWW-Authenticate"] = "Bearer"
    return response


def _invalid(request: HttpRequest, error: Invalid) -> HttpResponse:
    detail = " ".join(f"{e.field}: {e.message}" if e.field else e.message for e in error.errors)
    return problem(INVALID, detail, [e for e in error.errors if e.field])


def _refused(request: HttpRequest, error: Refusal) -> HttpResponse:
    errors = [FieldError(field=error.field, message=str(error.message))] if error.field else []
    return problem(REFUSED, error.message, errors)


def _cause(error: dict[str, Any]) -> Text:
    limits = error.get("ctx", {})
    if "ge" in limits:
        return phrase(_("The least allowed is %(ge)s."), **limits)
    if most := limits.get("le") or limits.get("max_length"):
        return phrase(_("The most allowed is %(most)s."), most=most)
    plain = {"missing": _("This field is required."), "extra_forbidden": NO_SUCH_FIELD}
    return plain.get(error["type"]) or expected(error["type"].partition("_")[0])


def _misshapen(request: HttpRequest, error: ValidationError) -> HttpResponse:
    """A location reads ("query", field) or ("body", the route's argument, field, ...)."""
    errors = [
        (".".join(map(str, found["loc"][2 if found["loc"][0] == "body" else 1 :])), found)
        for found in error.errors
    ]
    return _invalid(
        request, Invalid(*((name, _cause(e) if name else expected("dict")) for name, e in errors))
    )


HANDLERS: dict[type[Exception], Any] = {
    Http404: not_found,
    AuthenticationError: _unknown_caller,
    HttpError: lambda request, error: problem(400, _("The body is not valid JSON in UTF-8.")),
    RequestDataTooBig: lambda request, error: problem(413, TOO_LARGE),
    ValidationError: _misshapen,
    Invalid: _invalid,
    Refusal: _refused,
}
