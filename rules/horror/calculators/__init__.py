"""Horror's calculators, in the order in which a person is offered them."""

from rules.calculators import free_roll
from rules.horror.calculators import fights, people

CALCULATORS = (
    people.check,
    people.stress_shift,
    people.stress_spell,
    fights.attack,
    fights.hurt,
    fights.throw,
    fights.blast,
    people.character,
    people.skill_cost,
    people.advance,
    free_roll,
)
