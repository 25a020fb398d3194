"""Mental energy: attacks on it, its use, and what follows when none is left."""

from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal, action
from campaigns.engine.clock import HOUR
from campaigns.words import listed, phrase, signed
from characters.actions.access import take_action
from characters.actions.conditions import apply_effect, own_effect
from characters.actions.health import unchanged
from characters.actions.roster import die
from characters.zone.actions.access import victims, zone_to_change
from characters.zone.actions.hazards import announce, tell_protection, tell_save
from characters.zone.figure import ZoneFigure
from characters.zone.prompts import MIND_OUTCOMES
from rules.zone import harm
from rules.zone.harm import HarmWhy
from rules.zone.terms import Difficulty, Protection


def tell_emptied(act: Act, figure: ZoneFigure, before: int) -> None:
    if figure.vitals.mental <= 0 < before:
        text = phrase(_("%(who)s: no mental energy is left. The GM decides what follows."), who=figure)
        act.say(text, figure.character.insiders, tone="bad")


def adjust_mental(act: Act, figure: ZoneFigure, change: int) -> None:
    before, most = figure.vitals.mental, figure.body.mental_energy().total
    figure.vitals.mental = now = min(max(0, before + change), most)
    figure.vitals.save()
    text = phrase(
        _("%(who)s: mental energy %(change)s, now %(now)s/%(most)s"),
        who=figure,
        change=signed(now - before),
        now=now,
        most=most,
    )
    if now == before:
        text = unchanged(figure, _("mental energy"), f"{now}/{most}")
    act.say(text, figure.character.insiders, tone="bad" if now < before else "good")
    tell_emptied(act, figure, before)


def assail(act: Act, figure: ZoneFigure, amount: int, difficulty: str = "") -> None:
    halved = bool(difficulty) and tell_save(
        act, figure, HarmWhy.MENTAL_CHECK, harm.resist_mental(figure.body, act.dice, Difficulty(difficulty))
    )
    protection = figure.body.protection(Protection.MENTAL)
    lost = harm.mental_damage(amount, protection.total, act.dice, halved=halved)
    adjust_mental(act, figure, -lost)
    formula = f"{amount} × (100 − {protection.total})%{' ÷ 2' if halved else ''} → {lost}"
    act.say(listed([figure, formula], ": "), figure.character.insiders, detail=True)
    tell_protection(act, figure, Protection.MENTAL)


@action("zone.mental_attack", gm_only=True, amendable=True)
def mental_attack(
    act: Act, *, character_ids: list[str], amount: int, difficulty: str = "", cause: str = ""
) -> None:
    """With a `difficulty`, a check of Mental power halves the damage."""
    found = victims(act, character_ids)
    announce(act, found, listed([cause or _("Mental attack"), amount], ": "))
    for figure in found:
        with act.dice.about(figure.pk, figure):
            assail(act, figure, amount, difficulty)


@action("zone.use_mind", amendable=True)
def use_power(act: Act, *, character_id: str, amount: int, purpose: str = "") -> None:
    figure = zone_to_change(act, character_id)
    text = phrase(_("%(who)s uses mental power"), who=figure)
    act.say(listed([text, purpose], ": ") if purpose else text, figure.character.witnesses)
    if amount > figure.vitals.mental:
        act.object(phrase(_("Mental energy left: only %(left)s."), left=figure.vitals.mental), "amount")
    take_action(act, figure)
    adjust_mental(act, figure, -amount)
    act.say(_("Organisations may take an interest in those who use mental power."), GM, detail=True)


@action("zone.mind_outcome", gm_only=True)
def choose_outcome(act: Act, *, character_id: str, outcome: str) -> None:
    """Whoever survives is left with one point, so that the next blow asks again."""
    if outcome not in MIND_OUTCOMES:
        raise Http404
    [figure] = victims(act, [character_id])
    if figure.vitals.mental > 0:
        raise Refusal(phrase(_("%(who)s still has mental energy."), who=figure))
    if outcome == "dies":
        die(act, figure)
        return
    adjust_mental(act, figure, 1)
    if outcome == "faints":
        apply_effect(act, figure, own_effect(_("Blackout"), seconds=HOUR, incapacitates=True))
    elif outcome == "zombified":
        apply_effect(act, figure, own_effect(MIND_OUTCOMES[outcome], incapacitates=True))
