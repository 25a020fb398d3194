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
from characters.selectors import figures_among, kept_figure, of_game
from combat.horror.actions import throws
from combat.horror.arms import weapon_of
from combat.horror.forms import CellThrowForm, TypedThrowForm
from combat.horror.models import HorrorGrenade
from combat.horror.views.odds import ODDS, readiness
from combat.targets import targets_for
from combat.throwing.marks import preview
from inventory.horror.items import gear_of
from rules.explain import Common, Part
from rules.grid import Cell, distance
from rules.horror.checks import odds_of
from rules.horror.gear import Gear
from rules.horror.throws import BLAST_FALLOFF, free_range, throw_chance
from scenes.selectors import view_round
from scenes.sight.view import View


def _caught(viewer: Viewer, view: View, cell: Cell, radius: int) -> list[tuple[str, int]]:
    """Each name, with what its distance takes off the damage."""
    caught = view.caught(cell, radius)
    return sorted(
        ((str(f), caught[f.pk] * BLAST_FALLOFF) for f in figures_among(viewer, caught)),
        key=lambda pair: pair[1],
    )


def _dialog(
    request: HttpRequest,
    viewer: Viewer,
    thrower: HorrorFigure,
    gear: Gear,
    submit: Callable[[Intent, throws.Aim], Done[Any]],
    odds: dict[str, Any],
) -> HttpResponse:
    view, data, back = view_round(viewer, thrower.pk), form_data(request), odds.get("back", False)
    form: CellThrowForm | TypedThrowForm
    context: dict[str, Any] = {"gear": gear}
    if view:
        start, size = view.pieces[thrower.pk].cell, view.terrain.plan.size
        asked = CellThrowForm(viewer, data or request.GET, size).answers()
        cell = (asked.get("x", start[0]), asked.get("y", start[1]))
        form, cells = CellThrowForm(viewer, data, size, x=cell[0], y=cell[1]), distance(start, cell)
        context |= preview(viewer, view, start, cell, gear.blast_radius)
        context["caught"] = _caught(viewer, view, cell, gear.blast_radius)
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
