"""Spending advances, specialising, and the GM's awards."""

from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.words import listed, phrase, working
from characters.actions.health import unchanged
from characters.actions.vitals import refresh
from characters.horror.actions.access import horror_to_change
from characters.horror.figure import HorrorFigure
from characters.horror.models import HorrorAbility
from characters.horror.selectors import ABILITY, advances_of, ways_to_raise
from characters.models import Condition
from inventory.horror.modifiers import rating_name
from inventory.models.catalogue import name_of
from inventory.selectors import to_choose_from
from rules.horror.body import SPECIALISE_AT
from rules.horror.creation import TOP_SKILL
from rules.horror.growth import roll_advance
from rules.horror.terms import RATINGS, SKILL_OF, STAT_OF, Branch, Skill, Stat, Why, skill_of


def _spend(act: Act, character_id: str, skill: str, *, banked: int) -> HorrorFigure:
    """Use up one advance of the skill, and add `banked` to the bank."""
    figure = horror_to_change(act, character_id)
    growth = figure.growth
    if skill not in advances_of(figure):
        raise Refusal(_("This skill has no advance waiting."))
    if growth.banked + banked < 0:
        raise Refusal(_("That also takes a banked advance."))
    growth.criticals[skill] -= act.settings.criticals_per_advance
    growth.banked += banked
    growth.save()
    return figure


def _set_level(act: Act, figure: HorrorFigure, what: Skill | Branch, level: int) -> None:
    skill = skill_of(what)
    text = listed([figure, listed([rating_name(what), f"{figure.sheet.skills[skill]} → {level}"], " ")], ": ")
    if level == figure.sheet.skills[skill]:
        text = unchanged(figure, rating_name(what), level)
    act.say(text, figure.character.insiders, dice=act.dice.faces(Why.ADVANCE), tone="good")
    figure.sheet.skills[skill] = level
    figure.sheet.save()


@action("horror.advance", amendable=True, free=True)
def advance(act: Act, *, character_id: str, skill: str, key: str) -> None:
    """Spend the advance of `skill` on `key`. A branch there is the one to take if the roll passes 50."""
    what = RATINGS.get(key)
    if what is None or isinstance(what, Stat):
        raise Http404
    raised = skill_of(what)
    figure = _spend(act, character_id, skill, banked=0 if raised == skill else -1)
    if what not in ways_to_raise(figure, raised):
        raise Refusal(_("It cannot be raised this way."))
    stats = figure.sheet.stats
    rolled = roll_advance(
        figure.sheet.skills[raised], stats[STAT_OF[raised]], stats[Stat.INTELLECT], act.dice
    )
    specialises = isinstance(what, Branch) and rolled.level > SPECIALISE_AT
    if specialises:
        figure.sheet.branches[raised.value] = what.value
    _set_level(act, figure, what if specialises else raised, rolled.level)
    act.say(listed([Why.GAIN, working(rolled.gain)], ": "), figure.character.insiders, detail=True)


@action("horror.bank")
def bank(act: Act, *, character_id: str, skill: str) -> None:
    figure = _spend(act, character_id, skill, banked=1)
    text = phrase(_("%(who)s banks an advance: %(skill)s"), who=figure, skill=Skill(skill))
    act.say(text, figure.character.insiders)


def _learn(act: Act, figure: HorrorFigure, key: str) -> None:
    if any(ability.spec.get("key") == key for ability in figure.conditions_of(ABILITY)):
        raise Refusal(_("The character already has it."))
    spec = get_object_or_404(to_choose_from(act.viewer, HorrorAbility), key=key).spec()
    Condition.objects.create(character=figure.character, kind=ABILITY, spec=spec)
    refresh(figure)
    text = phrase(_("%(who)s gains an ability: %(what)s"), who=figure, what=name_of(spec))
    act.say(text, figure.character.insiders, tone="good")


@action("horror.take_ability")
def take_ability(act: Act, *, character_id: str, skill: str, key: str) -> None:
    _learn(act, _spend(act, character_id, skill, banked=-1), key)


@action("horror.grant_ability", gm_only=True)
def grant_ability(act: Act, *, character_id: str, key: str) -> None:
    _learn(act, horror_to_change(act, character_id), key)


@action("horror.specialise")
def specialise(act: Act, *, character_id: str, key: str) -> None:
    """For a skill that was typed in above 50. Changing a choice is for the GM."""
    figure, branch = horror_to_change(act, character_id), RATINGS.get(key)
    if not isinstance(branch, Branch):
        raise Http404
    if SKILL_OF[branch] in figure.sheet.branches:
        act.object(_("The specialisation is already chosen."))
    figure.sheet.branches[SKILL_OF[branch].value] = branch.value
    figure.sheet.save()
    text = phrase(_("%(who)s, specialisation: %(what)s"), who=figure, what=rating_name(branch))
    act.say(text, figure.character.insiders)


@action("horror.award", gm_only=True)
def award(act: Act, *, character_ids: list[str], skill: str, points: int) -> None:
    """How Forbidden lore and Contact grow."""
    for character_id in dict.fromkeys(character_ids):
        figure = horror_to_change(act, character_id)
        _set_level(act, figure, Skill(skill), min(figure.sheet.skills[skill] + points, TOP_SKILL))
