"""Experience earned in play. NPCs earn none."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act
from campaigns.words import phrase
from characters.models import Character
from characters.zone.actions.tally import count_kill
from characters.zone.figure import ZoneFigure
from rules.zone.checks import Check, xp_for_check
from rules.zone.levels import level_for_xp
from rules.zone.terms import Why


def award(act: Act, figure: ZoneFigure, xp: int) -> None:
    if figure.character.is_npc or xp <= 0:
        return
    level = level_for_xp(figure.sheet.xp)
    figure.sheet.xp += xp
    figure.sheet.save()
    witnesses = figure.character.witnesses
    act.say(phrase(_("%(who)s: +%(xp)s XP"), who=figure, xp=xp), witnesses)
    if (reached := level_for_xp(figure.sheet.xp)) > level:
        act.say(
            phrase(_("%(who)s reaches level %(level)s"), who=figure, level=reached), witnesses, tone="good"
        )


def reward_check(act: Act, figure: ZoneFigure, check: Check) -> None:
    if not figure.character.is_npc:
        award(act, figure, xp_for_check(check, act.settings, act.dice))


def reward_killer(act: Act, victim: ZoneFigure) -> None:
    """Whoever struck it last."""
    killers = Character.objects.filter(campaign=act.campaign, pk=victim.vitals.last_hit_by)
    for killer in ZoneFigure.load(killers.exclude(pk=victim.pk), victim.settings):
        if not killer.character.is_npc and not killer.character.is_dead:
            count_kill(act, killer, victim)
            award(act, killer, act.dice.settle(Why.XP, victim.sheet.xp_reward))
