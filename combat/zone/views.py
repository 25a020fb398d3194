"""The attack dialog."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.pages import odds
from campaigns.viewer import Viewer
from campaigns.views.base import asks_odds, campaign_view, form_data, form_dialog, show
from campaigns.words import listed
from characters.zone.figure import ZoneFigure
from characters.zone.selectors import zone_figure
from combat.targets import Target, is_unseen, target_cards, targets_for
from combat.zone import actions
from combat.zone.arms import Weapon, weapon_of
from combat.zone.forms import AttackForm
from combat.zone.ranges import in_the_blast, measured_plan, reach_of
from rules.zone import aiming
from rules.zone.attacks import Circumstance
from rules.zone.checks import needed_for, percent
from scenes.selectors import view_round
from scenes.sight.view import View


def _odds(
    attacker: ZoneFigure,
    weapon: Weapon,
    targets: list[Target[ZoneFigure]],
    answers: Mapping[str, Any],
    view: View | None,
) -> dict[str, Any]:
    """Against a target whose sheet is closed to the viewer, the odds assume an average one."""
    chosen = answers.get("target", "")
    attack = measured_plan(view, attacker, weapon, chosen, answers)
    known = next((t.figure.body for t in targets if t.card.id == chosen and t.card.kept), None)
    aimed_at = next((t.figure for t in targets if t.card.id == chosen), None)
    sniping = is_unseen(attacker, aimed_at) and not attack.mode.is_melee
    names = {attacker.pk: str(attacker), **{t.card.id: t.card.name for t in targets}}
    accuracy = aiming.accuracy(attack, known or aiming.AVERAGE_TARGET)
    needed = needed_for(aiming.difficulty(attack), attacker.settings)
    return {
        "accuracy": accuracy,
        "needed": needed,
        "percent": percent(accuracy.total, needed, attacker.settings),
        "assumed": known is None and aiming.can_be_dodged(attack),
        "exposure": odds.percent(aiming.chance_of_exposure(attack)) if sniping else "",
        "far": view and Circumstance.FAR in attack.circumstances,
        "cover": view and Circumstance.COVER in attack.circumstances,
        "caught": [names[pk] for pk in (in_the_blast(view, attack, chosen) if view else ()) if pk in names],
    }


@campaign_view("GET", "POST")
def attack(request: HttpRequest, viewer: Viewer, character_id: str, weapon_key: str) -> HttpResponse:
    attacker = zone_figure(viewer, character_id)
    weapon, view = weapon_of(attacker, weapon_key), view_round(viewer, character_id)
    targets = cache(lambda: targets_for(viewer, attacker, view, reach_of(weapon.modes[0])))
    cards = target_cards(viewer, attacker) if request.method == "POST" else [each.card for each in targets()]
    form = AttackForm(viewer, form_data(request), attacker, weapon, cards, on_grid=view is not None)
    form.is_valid()
    answers = form.cleaned_data if form.is_bound else form.initial

    def shown() -> dict[str, Any]:
        return {"targets": targets(), **_odds(attacker, weapon, targets(), answers, view)}

    if asks_odds(request):
        return show(request, viewer, "zone/fight/odds.html", shown())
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
        if_shown=shown,
    )
