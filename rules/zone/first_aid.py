"""Stopping a bleeding. A `remedy` is the worst severity that the thing used can stop; 0 for bare hands."""

from collections.abc import Sequence
from fractions import Fraction

from rules.dice import Dice
from rules.zone.body import Body
from rules.zone.checks import Check, chance, check_modifier, roll_check
from rules.zone.terms import Skill
from rules.zone.wounds import Bleeding, bandaging_difficulty

SKILL = Skill.MEDICINE


def needs_no_roll(severity: int, remedy: int) -> bool:
    return severity <= remedy


def tended(bleedings: Sequence[Bleeding], remedy: int) -> list[int]:
    """The places of all that the remedy stops, or else of the one to bandage: the last of the costliest."""
    places = range(len(bleedings))
    stopped = [at for at in places if needs_no_roll(bleedings[at].severity, remedy)]
    return stopped or sorted(places, key=lambda at: bleedings[at].cost)[-1:]


def roll_bandaging(healer: Body, severity: int, dice: Dice) -> Check:
    needed = bandaging_difficulty(severity, healer.settings)
    return roll_check(check_modifier(healer, SKILL), needed, healer.settings, dice)


def chance_to_stop(healer: Body, severity: int, remedy: int) -> Fraction:
    if needs_no_roll(severity, remedy):
        return Fraction(1)
    needed = bandaging_difficulty(severity, healer.settings)
    return chance(check_modifier(healer, SKILL).total, needed, healer.settings)
