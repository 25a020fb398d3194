"""The API's own table of addresses, loaded by its first request: see `config.views.api`."""

from contextlib import ExitStack, suppress
from functools import cache
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.urls import Resolver404, path, resolve, reverse
from django.utils.translation import gettext as _
from ninja import NinjaAPI

from campaigns.api import answering, errors
from campaigns.api import routes as campaigns
from campaigns.api.base import (
    TOKEN_HEADERS,
    UNTIL_ANSWERED,
    Bearer,
    Out,
    intent_of,
    outcome,
    token_of,
    viewer_of,
)
from campaigns.engine.perform import done_before
from campaigns.views.base import INVALID, REFUSED
from campaigns.views.site import shareable
from characters.api import by_post, things
from characters.api import routes as characters
from characters.api.game import SHEETS
from characters.horror.api import HorrorSheetApi
from characters.zone.api import ZoneSheetApi
from combat.api import questions
from combat.api import routes as combat
from combat.api.game import ATTACKS
from combat.horror import api_routes as horror
from combat.horror.api import HorrorAttackApi
from combat.zone import api_routes as zone
from combat.zone.api import ZoneAttackApi
from scenes.api import offers
from scenes.api import routes as scenes
from story.clues import api as clues
from story.people import api as people

ROOT = "/api/v1/"
# Refusals that come before or around a route, so that no route declares them.
_OF_ANY_REQUEST = {
    429: "Too many requests",
    503: "The database is not answering",
    507: "The server's disk is full",
}
_OF_A_BODY = {400: "The body is not JSON", 413: "The body is too large"}

api = NinjaAPI(
    title="Prival",
    version="1",
    description="Sees and does what the token's owner can. Texts follow Accept-Language: ru or en.",
    auth=Bearer(),
    openapi_url=None,
    docs_url=None,
)
SHEETS.add(ZoneSheetApi(), HorrorSheetApi())
ATTACKS.add(ZoneAttackApi(), HorrorAttackApi())
_SHARED = (
    campaigns,
    answering,
    characters,
    by_post,
    things,
    scenes,
    offers,
    combat,
    questions,
    people,
    clues,
)
for subject in (*_SHARED, zone, horror):
    api.add_router("", subject.router)
for exception, handler in errors.HANDLERS.items():
    api.add_exception_handler(exception, handler)


class Pointers(Out):
    openapi: str
    campaigns: str
    tokens: str


@api.get("/", auth=None, response=Pointers)
def pointers(request: HttpRequest) -> Pointers:
    paths = {
        "openapi": f"{ROOT}openapi.json",
        "campaigns": f"{ROOT}campaigns",
        "tokens": reverse("api_tokens"),
    }
    return Pointers(**{name: shareable(request, address) for name, address in paths.items()})


def _refusal(status: int, why: str) -> dict[str, Any]:
    content = {"application/json": {"schema": {"$ref": "#/components/schemas/Problem"}}}
    if status == 413:  # past the limit for any request, Django never sees it
        content["text/plain"] = {"schema": {"type": "string"}}
    wait = {"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}}
    return {"description": why, "content": content, "headers": wait if status in _OF_ANY_REQUEST else {}}


@api.get("/openapi.json", auth=None, include_in_schema=False)
def openapi(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_description(), content_type="application/json")


@cache
def _description() -> bytes:
    """It takes most of a second, and anyone may ask for it."""
    schema = api.get_openapi_schema(path_prefix=ROOT)
    about = "Any text. The same request sent again with the same text happens once."
    headers = [
        {"in": "header", "name": name, "description": about, "schema": {"type": "string"}}
        for name in TOKEN_HEADERS
    ]
    for methods in schema["paths"].values():
        for operation in methods.values():
            operation["responses"] |= {
                status: _refusal(status, why) for status, why in _OF_ANY_REQUEST.items()
            }
        if post := methods.get("post"):
            post["parameters"] += headers
            post["responses"] |= {status: _refusal(status, why) for status, why in _OF_A_BODY.items()}
    return JsonResponse(schema).content


urlpatterns = [path("", api.urls)]


def _answer_again(request: HttpRequest, slug: str) -> HttpResponse | None:
    """A repeat finds its target gone or its turn over. It has not failed: it has been done."""
    with suppress(Http404):
        viewer = viewer_of(request, slug)
        if done := done_before(intent_of(request, viewer)):
            return api.create_response(request, outcome(viewer, done).model_dump(), status=200)
    return None


def answer(request: HttpRequest, address: str) -> HttpResponse:
    """A trailing slash makes no difference, since a redirect would lose a POST's body."""
    try:
        match = resolve("/" + address.removesuffix("/"), urlconf=__name__)
    except Resolver404:
        return errors.not_found(request)
    with ExitStack() as request.META[UNTIL_ANSWERED]:
        response = match.func(request, **match.kwargs)
        if response.status_code in (404, REFUSED, INVALID) and request.method == "POST" and token_of(request):
            return _answer_again(request, match.kwargs["slug"]) or response
    if response.status_code != 405:
        return response
    refusal = errors.problem(405, _("This address takes only %(methods)s.") % {"methods": response["Allow"]})
    refusal["Allow"] = response["Allow"]
    return refusal
