"""Rolling a stat or a skill."""

from django.http import Http404

from campaigns.engine import GM, Act, action
from campaigns.viewer import Viewer
from campaigns.words import phrase
from characters import turns
from characters.zone.actions.access import zone_to_change
from characters.zone.actions.tally import count_check
from characters.zone.actions.xp import reward_check
from characters.zone.figure import ZoneFigure
from characters.zone.narration import tell_check
from rules.explain import Common, Part
from rules.zone.checks import check_modifier, needed_for, roll_check
from rules.zone.terms import Difficulty, Skill, Stat


def rating_for(viewer: Viewer, figure: ZoneFigure, key: str) -> Stat | Skill:
    """The stat or skill behind a key such as `skill-stealth`."""
    known: dict[str, Stat | Skill] = {f"stat-{stat}": stat for stat in figure.stats_known_to(viewer)}
    known |= {f"skill-{skill}": skill for skill in Skill}
    if key not in known:
        raise Http404
    return known[key]


@action("zone.check", amendable=True)
def check(
    act: Act,
    *,
    character_id: str,
    key: str,
    difficulty: str = Difficulty.NORMAL,
    situation: int = 0,
    asked: bool = False,
) -> bool:
    """It earns XP when the GM `asked` for it, and in a fight."""
    figure = zone_to_change(act, character_id)
    return make_check(act, figure, rating_for(act.viewer, figure, key), difficulty, situation, asked=asked)


def make_check(
    act: Act, figure: ZoneFigure, what: Stat | Skill, difficulty: str, situation: int, *, asked: bool
) -> bool:
    character = figure.character
    modifier = check_modifier(figure.body, what).plus(Part(Common.SITUATION, situation))
    rolled = roll_check(modifier, needed_for(Difficulty(difficulty), act.settings), act.settings, act.dice)
    # The modifier would give away a resistance that its player does not know yet.
    to = GM if what is Stat.RESISTANCE and figure.resistance_hidden else character.witnesses
    tell_check(act, character, phrase("%(who)s, %(what)s", who=figure, what=what), rolled, to=to)
    if to.players:
        count_check(act, figure, rolled)
    if asked or turns.current().is_fighting(character):
        reward_check(act, figure, rolled)
    return rolled.success
