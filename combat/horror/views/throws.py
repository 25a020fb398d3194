"""The dialog of a throw: its chance and its blast, before the roll."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent, Refusal
from campaigns.engine.perform import Done
from campaigns.viewer import Viewer
from campaigns.views.base import asks_odds, campaign_view, form_data, form_dialog, show
from campaigns.words import listed
from characters.horror.figure import HorrorFigure
from characters.selectors import kept_figure, of_game
from combat.grid.board import Board
from combat.grid.selectors import drawing
from combat.horror.actions import throws
from combat.horror.arms import weapon_of
from combat.horror.forms import CellThrowForm, TypedThrowForm
from combat.horror.models import HorrorGrenade
from combat.horror.questions import mark
from combat.horror.views.odds import ODDS, readiness
from combat.order import Order
from combat.selectors import fight_for
from combat.targets import targets_for
from inventory.horror.items import gear_of
from rules.explain import Common, Part
from rules.grid import Cell, distance
from rules.horror.checks import odds_of
from rules.horror.gear import Gear
from rules.horror.throws import BLAST_FALLOFF, free_range, throw_chance

MARGIN = 2  # cells shown round the blast


def _preview(viewer: Viewer, board: Board, start: Cell, cell: Cell, radius: int) -> dict[str, Any]:
    sight = board.seen_by(viewer)
    picture, caught, half = (
        drawing(board, sight, fight_for(viewer, board.order)),
        sight.caught(cell, radius),
        radius + MARGIN,
    )
    inside = [
        (piece.card, caught[piece.card.id] * BLAST_FALLOFF)
        for piece in picture.pieces
        if piece.card.id in caught
    ]
    return {
        "grid": picture,
        "window": f"{cell[0] - 2 * half} {cell[1] - half} {4 * half + 1} {2 * half + 1}",
        "marks": [mark(sight, cell, radius)],
        "caught": sorted(inside, key=lambda pair: pair[1]),
        "blocked": not sight.ground.in_sight(start, cell),
    }


def _dialog(
    request: HttpRequest,
    viewer: Viewer,
    thrower: HorrorFigure,
    gear: Gear,
    submit: Callable[[Intent, throws.Aim], Done[Any]],
    odds: dict[str, Any],
) -> HttpResponse:
    board, data, back = Board.of(Order.whole(viewer.campaign)), form_data(request), odds.get("back", False)
    token = board.tokens.get(thrower.pk) if board else None
    form: CellThrowForm | TypedThrowForm
    context: dict[str, Any] = {"gear": gear}
    if board and token:
        ground = board.seen_by(viewer).ground
        asked = CellThrowForm(viewer, data or request.GET, ground).answers()
        cell = (asked.get("x", token.x), asked.get("y", token.y))
        form, cells = CellThrowForm(viewer, data, ground, x=cell[0], y=cell[1]), distance(token.cell, cell)
        context |= _preview(viewer, board, token.cell, cell, gear.blast_radius)
    else:
        cards = [target.card for target in targets_for(viewer, thrower, None)]
        form = TypedThrowForm(viewer, data, cards, free_range(thrower.body, thrown_back=back))
        cells = form.answers().get("distance", 0)
    chance = throw_chance(thrower.body, cells, thrown_back=back, extra_actions=odds.get("earlier", 0))
    context |= {
        **odds,
        "chance": odds_of(chance.plus(Part(Common.SITUATION, form.answers().get("situation") or 0))),
    }
    if asks_odds(request):
        return show(request, viewer, ODDS, context)
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: submit(intent, form.aim()),
        title=listed([thrower, gear.name], " · "),
        button=_("Throw it back") if back else _("Throw it"),
        template="horror/fight/throw.html",
        context=context,
    )


@campaign_view("GET", "POST")
def throw(request: HttpRequest, viewer: Viewer, character_id: str, weapon_key: str) -> HttpResponse:
    thrower = of_game(kept_figure(viewer, character_id), HorrorFigure)
    weapon = weapon_of(thrower, weapon_key, thrown=True)
    return _dialog(
        request,
        viewer,
        thrower,
        weapon.gear,
        lambda intent, aim: throws.throw(intent, character_id=character_id, weapon_key=weapon_key, aim=aim),
        readiness(viewer, thrower, weapon),
    )


@campaign_view("GET", "POST")
def throw_back(request: HttpRequest, viewer: Viewer, character_id: str, grenade_id: str) -> HttpResponse:
    thrower = of_game(kept_figure(viewer, character_id), HorrorFigure)
    grenade = HorrorGrenade.objects.filter(fight__campaign=viewer.campaign, pk=grenade_id).first()
    if grenade is None:
        raise Refusal(throws.GONE)
    return _dialog(
        request,
        viewer,
        thrower,
        gear_of(grenade.spec),
        lambda intent, aim: throws.throw_back(
            intent, character_id=character_id, grenade_id=grenade_id, aim=aim
        ),
        {"back": True},
    )
