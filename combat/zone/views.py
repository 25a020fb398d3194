"""The attack dialog."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, posted, show
from campaigns.words import listed
from characters import turns
from characters.selectors import Card, card_for
from characters.zone.figure import ZoneFigure
from characters.zone.selectors import zone_figure
from combat.zone import actions
from combat.zone.arms import Weapon, plan, weapon_of
from combat.zone.forms import AttackForm
from rules.zone import attacks
from rules.zone.body import Body
from rules.zone.checks import chance, needed_for
from rules.zone.terms import Stat


def _targets(viewer: Viewer, attacker: ZoneFigure) -> dict[Card, ZoneFigure]:
    """Standing foes first, then the attacker's own side, then the fallen."""
    found = ZoneFigure.load(turns.current.at_hand(viewer).exclude(pk=attacker.pk), viewer.settings)
    living = [figure for figure in found if not figure.character.is_dead]
    living.sort(
        key=lambda f: (f.is_down, f.character.is_npc == attacker.character.is_npc, f.character.hidden)
    )
    return {card_for(viewer, figure): figure for figure in living}


def _odds(
    attacker: ZoneFigure, weapon: Weapon, targets: dict[Card, ZoneFigure], answers: Mapping[str, Any]
) -> dict[str, Any]:
    """Against a target whose sheet is closed to the viewer, the odds assume an average one."""
    attack = plan(attacker, weapon, answers)
    known = (
        f.body for card, f in targets.items() if card.id == answers.get("target") and card.health is not None
    )
    accuracy = attacks.accuracy(attack, next(known, Body(dict.fromkeys(Stat, 5))))
    needed = needed_for(attacks.difficulty(attack), attacker.settings)
    return {
        "accuracy": accuracy,
        "needed": needed,
        "percent": round(100 * chance(accuracy.total, needed, attacker.settings)),
    }


@campaign_view("GET", "POST")
def attack(request: HttpRequest, viewer: Viewer, character_id: str, weapon_key: str) -> HttpResponse:
    attacker = zone_figure(viewer, character_id)
    weapon, targets = weapon_of(attacker, weapon_key), _targets(viewer, attacker)
    asks_odds = request.method == "GET" and "odds" in request.GET
    form = AttackForm(viewer, request.GET if asks_odds else posted(request), attacker, weapon, list(targets))
    form.is_valid()
    odds = _odds(attacker, weapon, targets, form.cleaned_data if form.is_bound else form.initial)
    if asks_odds:
        return show(request, viewer, "zone/fight/odds.html", odds)
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.attack(
            intent,
            character_id=character_id,
            weapon_key=weapon_key,
            target_id=form.cleaned_data["target"],
            options=form.options(),
        ),
        title=listed([attacker, weapon.gear.name], " · "),
        button=_("Attack"),
        template="zone/fight/attack.html",
        context={"targets": list(targets), **odds},
    )
