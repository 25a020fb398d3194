"""The buttons that a scene offers a character, and the routes that they lead to."""

from typing import Any
from urllib.parse import parse_qsl, urlsplit

from django.http import Http404, HttpRequest
from django.urls import resolve
from django.utils.translation import gettext_lazy as _
from ninja import Query, Router
from pydantic import Field

from campaigns.api.base import CAMPAIGN, In, Invalid, Out, Outcome, Words, answers, viewer_of
from campaigns.engine import Refusal
from campaigns.viewer import Viewer
from characters.api.routes import CHARACTER, acted, finished_figure
from characters.figure import Figure
from scenes.play import actions, walking
from scenes.searching import actions as searching
from scenes.selectors import view_for, view_round, views_for
from scenes.sight.view import View
from scenes.table import offers, selectors
from scenes.table.pointing import point_at

# For each page's route that an offer names, ours and its body. The rest are the GM's tools.
_ROUTES: dict[str | None, tuple[str, dict[str, Any]]] = {
    "search-here": ("search", {}),
    "beat-lock": ("locks/{door_id}/{way}", {}),
    "open-find": ("caches/{cache_id}/open", {}),
    "search-fallen": ("bodies/{body_id}/search", {}),
    "examine-clue": ("clues/{spot_id}/examine", {}),
    "take-exit": ("exits/{exit}/take", {}),
    "light-item": ("items/{item_id}/light", {"lit": True}),
    "put-out-item": ("items/{item_id}/light", {"lit": False}),
    "throw": ("throw", {}),
    "zone-throw-bolt": ("bolt", {}),
}

router = Router(tags=["scenes"])


class Cell(In):
    x: int
    y: int


class Approach(Cell):
    door: str = Field("", description="Up to this door instead. Name any cell of the grid with it.")
    gait: str = ""


class Tapped(Out):
    x: int | None = None
    y: int | None = None
    door: str = ""


class Offer(Out):
    label: Words
    note: Words = Field(description="Such as the chance.")
    route: str | None = Field(description="To POST to, under the campaign. Null for a reading.")
    body: dict[str, Any]
    aimed: bool = Field(description="Add `x` and `y` to the body, and for a throw its `item`.")
    far: bool = Field(description="Approach the spot first.")


class Nothing(Out):
    pass


def _spot(viewer: Viewer, view: View | None, actor: Figure | None, x: int, y: int, door: str) -> offers.Spot:
    if view is None or not view.stage.scene.has_grid or (door and door not in view.doors):
        raise Http404
    if (x, y) not in view.terrain:
        raise Refusal(_("That cell is off the grid."))
    return offers.Spot(viewer, view, actor, (x, y), door)


def _offer(offer: offers.Offer, character_id: str, far: bool) -> Offer | None:
    route, body = None, dict[str, Any]()
    if offer.url:
        address = urlsplit(offer.url)
        page, asked = resolve(address.path), dict(parse_qsl(address.query))
        if page.url_name == "scene-door":
            route = f"doors/{asked['door']}"
            body = {"open": asked["open"] == "True", "character": asked.get("who", "")}
        elif page.url_name in _ROUTES:
            pattern, body = _ROUTES[page.url_name]
            route = f"characters/{character_id}/{pattern.format_map(asked | page.kwargs)}"
        else:
            return None
    shown = {"label": str(offer.label), "note": str(offer.note)}
    return Offer(**shown, route=route, body=body, aimed=offer.how.startswith("aim"), far=far and offer.near)


@router.get(f"{CHARACTER}/offers", response=answers(list[Offer]))
def list_offers(request: HttpRequest, slug: str, character_id: str, at: Query[Tapped]) -> list[Offer]:
    """What the character can do where they stand; with `x` and `y`, or `door`, what they can do there."""
    viewer = viewer_of(request, slug)
    figure = finished_figure(viewer, character_id)
    view = next((each for each in views_for(viewer) if character_id in each.pieces), None)
    if (at.x is None) != (at.y is None):
        raise Invalid(("x" if at.x is None else "y", _("This field is required.")))
    if at.door or at.x is not None:
        spot = _spot(viewer, view, figure, at.x or 0, at.y or 0, at.door)
        found, far = selectors.offers_at(spot), not selectors.is_at_hand(spot)
    else:
        found, far = selectors.offers_for(viewer, view, figure) if view else [], False
    return [shown for offer in found if (shown := _offer(offer, character_id, far))]


@router.post(f"{CHARACTER}/approach", response=answers(Outcome))
def approach(request: HttpRequest, slug: str, character_id: str, body: Approach) -> Outcome:
    """Walks to the nearest cell from which the spot can be touched."""
    viewer = viewer_of(request, slug)
    figure = finished_figure(viewer, character_id)
    spot = _spot(viewer, view_round(viewer, character_id), figure, body.x, body.y, body.door)
    if selectors.is_at_hand(spot):
        raise Refusal(_("It is within reach already."))
    x, y = selectors.nearest_stand(spot, figure)
    return acted(request, slug, character_id, walking.move, x=x, y=y, gait=body.gait)


@router.post(f"{CAMPAIGN}/scene/ping", response=answers(Nothing))
def ping(request: HttpRequest, slug: str, body: Cell) -> Nothing:
    """Points at a cell, on the screens that are open now."""
    viewer = viewer_of(request, slug)
    viewer.require_player()
    point_at(_spot(viewer, view_for(viewer), None, body.x, body.y, ""))
    return Nothing()


@router.post(f"{CHARACTER}/search", response=answers(Outcome))
def look_around(request: HttpRequest, slug: str, character_id: str) -> Outcome:
    return acted(request, slug, character_id, searching.search)


@router.post(f"{CHARACTER}/locks/{{slug:door_id}}/{{slug:way}}", response=answers(Outcome))
def beat_lock(request: HttpRequest, slug: str, character_id: str, door_id: str, way: str) -> Outcome:
    """The way is `pick` or `force`."""
    return acted(request, slug, character_id, searching.beat_lock, door_id=door_id, way=way)


@router.post(f"{CHARACTER}/caches/{{slug:mark_id}}/open", response=answers(Outcome))
def open_cache(request: HttpRequest, slug: str, character_id: str, mark_id: str) -> Outcome:
    return acted(request, slug, character_id, searching.open_cache, cache_id=mark_id)


@router.post(f"{CHARACTER}/bodies/{{slug:body_id}}/search", response=answers(Outcome))
def search_body(request: HttpRequest, slug: str, character_id: str, body_id: str) -> Outcome:
    return acted(request, slug, character_id, searching.search_fallen, body_id=body_id)


@router.post(f"{CHARACTER}/exits/{{slug:mark_id}}/take", response=answers(Outcome))
def take_exit(request: HttpRequest, slug: str, character_id: str, mark_id: str) -> Outcome:
    return acted(request, slug, character_id, actions.take_exit, exit_id=mark_id)
