"""What random encounters share in every game."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import accumulate

from rules.dice import Dice

LARGEST_BAND = 12


class Encounter(StrEnum):
    ENEMY = "enemy"
    NEUTRAL = "neutral"
    MESSAGE = "message"
    SKIRMISH = "skirmish"
    CORPSE = "corpse"
    LOCATION = "location"
    GM_CHOICE = "gm_choice"
    NOTHING = "nothing"


class EncounterWhy(StrEnum):
    ENCOUNTER = "encounter"
    STORY = "encounter_story"
    CREATURE = "encounter_creature"
    NUMBER = "encounter_number"


def weighted(weights: Sequence[int], dice: Dice, purpose: EncounterWhy) -> int:
    """The index of one row, from a die with a face for each point of weight."""
    face = dice.roll(sum(weights), purpose) if len(weights) > 1 else 1
    return next(index for index, top in enumerate(accumulate(weights)) if face <= top)


def fitting_threats(available: Sequence[int], threat: int) -> set[int]:
    """The two highest that do not exceed the area's; the lowest, where all do."""
    return set(sorted({level for level in available if level <= threat})[-2:] or sorted(available)[:1])


def band_size(party: int, threat: int, creature_threat: int, dice: Dice) -> int:
    """About as many as the party at the area's own threat, and more of anything weaker."""
    heads = party + dice.roll(3, EncounterWhy.NUMBER) - 2
    return max(1, min(LARGEST_BAND, heads * threat // creature_threat))
