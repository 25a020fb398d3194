"""The dialogs that are aimed at a character: an attack, and Medicine."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.views.base import asks_odds, campaign_view, form_data, form_dialog, posted, show
from campaigns.words import listed
from characters.horror.figure import HorrorFigure
from characters.selectors import card_for, kept_figure, of_game
from combat.horror.actions import aid, attacks
from combat.horror.arms import deeds_so_far, weapon_of
from combat.horror.forms import TargetForm
from combat.horror.views.odds import ODDS, readiness
from combat.targets import ARMS_LENGTH, Target, measure, targets_for
from rules.horror.attacks import combined
from rules.horror.checks import chance_of, odds_of
from rules.horror.terms import Skill
from scenes.selectors import view_round


@campaign_view("GET", "POST")
def attack(request: HttpRequest, viewer: Viewer, character_id: str, weapon_key: str) -> HttpResponse:
    attacker = of_game(kept_figure(viewer, character_id), HorrorFigure)
    weapon, view = weapon_of(attacker, weapon_key), view_round(viewer, character_id)
    targets = targets_for(viewer, attacker, view, weapon.reach)
    typed = view is None and weapon.reach > ARMS_LENGTH
    form = TargetForm(
        viewer,
        form_data(request),
        [t.card for t in targets],
        without=() if typed else ("distance",),
        overrules=viewer.is_gm and view is not None,
    )
    answers, odds = form.answers(), readiness(viewer, attacker, weapon)
    situation = answers.get("situation") or 0
    if target := next((t for t in targets if t.card.id == answers.get("target")), None):
        known, shot = target.card.kept, measure(view, attacker.pk, target.card.id, answers)
        chance = attacks.chance_to_hit(
            attacker, weapon, target.figure, odds["earlier"], situation, shot, known=known
        )
        odds |= {"chance": odds_of(chance), "assumed": not known}
    if asks_odds(request):
        return show(request, viewer, ODDS, odds)
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: attacks.attack(
            intent, character_id=character_id, weapon_key=weapon_key, **form.options()
        ),
        title=listed([attacker, weapon.gear.name], " · "),
        button=_("Attack"),
        template="horror/fight/attack.html",
        context={"targets": targets, **odds},
    )


@campaign_view("GET", "POST")
def treat(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    healer = of_game(kept_figure(viewer, character_id), HorrorFigure)
    patients = [Target(healer, card_for(viewer, healer), None, None)]
    patients += targets_for(viewer, healer, view_round(viewer, character_id), ARMS_LENGTH)
    patients.sort(
        key=lambda t: (
            t.card.is_npc != healer.character.is_npc,
            bool(t.obstacle),
            not t.figure.bleeding,
            t.figure.health >= t.figure.max_health,
        )
    )
    form = TargetForm(viewer, posted(request), [t.card for t in patients], without=("distance", "situation"))
    chance = chance_of(healer.body_for(gm=viewer.is_gm), Skill.MEDICINE)
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: aid.treat(intent, character_id=character_id, target_id=form.cleaned_data["target"]),
        title=listed([healer, Skill.MEDICINE], " · "),
        button=_("Treat"),
        template="horror/fight/treat.html",
        context={
            "targets": patients,
            "chance": odds_of(
                chance.plus(combined(len(deeds_so_far(viewer.campaign, healer)), viewer.settings))
            ),
        },
    )
