"""Rolling a stat or a skill, and keeping the tally of criticals."""

from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, action
from campaigns.words import listed, phrase
from characters.horror.actions.access import horror_to_change
from characters.horror.figure import HorrorFigure
from characters.horror.narration import tell_check
from inventory.horror.modifiers import rating_name
from rules.explain import Common, Part
from rules.horror.checks import Check, Outcome, chance_of, held, roll_check
from rules.horror.terms import RATINGS, STAT_OF, Rating, Stat, skill_of


def rating_for(key: str) -> Rating:
    if key not in RATINGS:
        raise Http404
    return RATINGS[key]


def tally(act: Act, figure: HorrorFigure, what: Rating, check: Check) -> None:
    """Call it for every roll of a skill, in a fight too. Sanity skills grow only by the GM's award."""
    if isinstance(what, Stat) or check.outcome is not Outcome.CRITICAL or figure.sheet.is_foe:
        return
    skill, growth = skill_of(what), figure.growth
    if STAT_OF[skill] is Stat.SANITY:
        return
    count = growth.criticals[skill.value] = growth.criticals.get(skill, 0) + 1
    growth.save()
    if count % act.settings.criticals_per_advance == 0:
        text = phrase(
            _("%(who)s earns an advance: %(skill)s"),
            who=figure,
            skill=skill,
        )
        act.say(text, figure.character.insiders, tone="good")


def make_check(act: Act, figure: HorrorFigure, what: Rating, *situation: Part) -> Check:
    """Roll, tell and tally, without letting a secret stage of madness show."""
    actual, believed = (chance_of(figure.body_for(gm=gm), what).plus(*situation) for gm in (True, False))
    rolled = roll_check(actual, act.settings, act.dice)
    label = listed([figure, rating_name(what)])
    act.entitle(label)
    tell_check(act, figure, label, rolled, believed=None if believed == actual else held(believed))
    tally(act, figure, what, rolled)
    return rolled


@action("horror.check", amendable=True)
def check(act: Act, *, character_id: str, key: str, situation: int = 0) -> bool:
    figure = horror_to_change(act, character_id)
    if figure.is_down:
        act.object(phrase(_("%(who)s is down and cannot act."), who=figure))
    return make_check(act, figure, rating_for(key), Part(Common.SITUATION, situation)).success
