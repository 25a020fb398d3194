"""Zone's calculators, in the order in which a person is offered them."""

from rules.calculators import free_roll
from rules.zone.calculators import fights, hazards, people, world

CALCULATORS = (
    fights.gunshot,
    fights.melee,
    fights.burst,
    fights.bleeding,
    people.check,
    hazards.anomaly,
    hazards.dose,
    hazards.emitter,
    hazards.mental,
    hazards.plain_damage,
    hazards.rest,
    people.character,
    people.starting_gear,
    people.level,
    world.stash,
    world.encounter,
    world.price,
    free_roll,
)
