"""Random encounters (Table 15)."""

from rules.dice import Dice
from rules.encounters import Encounter, EncounterWhy

ENCOUNTER_BY_FACE = {
    **dict.fromkeys((1, 3, 5), Encounter.NEUTRAL),
    **dict.fromkeys((2, 4, 6, 8), Encounter.ENEMY),
    7: Encounter.MESSAGE,
    9: Encounter.SKIRMISH,
    10: Encounter.CORPSE,
    11: Encounter.LOCATION,
    12: Encounter.GM_CHOICE,
}


def roll_encounter(dice: Dice, *, has_comms: bool = True) -> Encounter:
    """A message reaches nobody who has no PDA or radio."""
    encounter = ENCOUNTER_BY_FACE[dice.roll(12, EncounterWhy.ENCOUNTER)]
    return Encounter.NOTHING if encounter is Encounter.MESSAGE and not has_comms else encounter
