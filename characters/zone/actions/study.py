"""Working out what an artefact is."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.words import phrase
from characters.actions.access import item_of, take_action
from characters.actions.custom_items import make_known
from characters.zone.actions.access import zone_to_change
from characters.zone.actions.tally import count_check
from characters.zone.actions.xp import reward_check
from characters.zone.figure import ZoneFigure
from characters.zone.narration import tell_check
from rules.zone.checks import check_modifier, needed_for, roll_check
from rules.zone.terms import Difficulty, Skill, Stat

SECONDS_BETWEEN_TRIES = 24 * 60 * 60


def attempt(act: Act, figure: ZoneFigure, what: Stat | Skill, difficulty: str = Difficulty.NORMAL) -> bool:
    """A check that the story calls for: it takes the action, and earns XP."""
    take_action(act, figure)
    needed = needed_for(Difficulty(difficulty), act.settings)
    check = roll_check(check_modifier(figure.body, what), needed, act.settings, act.dice)
    tell_check(act, figure.character, phrase("%(who)s, %(what)s", who=figure, what=what), check)
    count_check(act, figure, check)
    reward_check(act, figure, check)
    return check.success


@action("zone.study", amendable=True)
def study(act: Act, *, character_id: str, item_id: str) -> None:
    figure = zone_to_change(act, character_id)
    item, now = item_of(figure, item_id), act.campaign.clock.seconds
    if not item.unidentified:
        raise Refusal(_("It is already identified."))
    tries = item.state.get("studied", {})
    if figure.pk in tries and now < tries[figure.pk] + SECONDS_BETWEEN_TRIES:
        act.object(phrase(_("%(who)s: the next try comes a day after the last."), who=figure))
    act.say(phrase(_("%(who)s studies: %(what)s"), who=figure, what=item.name), figure.character.witnesses)
    if attempt(act, figure, Skill.SCIENCE):
        make_known(act, item, figure.character.witnesses)
    else:
        item.state = {**item.state, "studied": {**tries, figure.pk: now}}
        item.save()
