"""Horror's calculators in words."""

from django.utils.translation import gettext_lazy as _

from campaigns.game import Title
from campaigns.words import register
from rules.horror.calculators.shared import Term

TITLES = {
    "horror.check": Title(_("Check"), _("A d100 against the chance, with criticals and fumbles.")),
    "horror.stress": Title(
        _("Shock or comfort"), _("What a change of stress does to madness. A shock is below zero.")
    ),
    "horror.stress_spell": Title(
        _("Stress timers"), _("What a long spell of panic or calm does to madness.")
    ),
    "horror.attack": Title(
        _("Attack"), _("Dice: d100 to hit, then d100 to parry if you give the defender's skill.")
    ),
    "horror.hurt": Title(_("Taking a hit"), _("Dice: d8 if it wounds, then d100 if it may bleed.")),
    "horror.throw": Title(_("Throwing"), _("Dice: d100, then d4 for the direction of a miss.")),
    "horror.blast": Title(_("Blast"), _("Damage falls by 2 a cell, and ends at the radius.")),
    "horror.character": Title(_("New character"), _("Health, load, madness and speeds, from the stats.")),
    "horror.skill_cost": Title(
        _("Price of a skill"), _("The points that it takes to raise a skill from 15 at creation.")
    ),
    "horror.advance": Title(
        _("Advancing a skill"), _("The die for its level, with Intellect and the stat's limit.")
    ),
}

register(
    {
        Term.CARRIED: _("Carried, kg"),
        Term.COST: _("Cost"),
        Term.DIE: _("Die"),
        Term.HEALTH: _("Health"),
        Term.BLEEDING: _("Bleeding"),
        Term.MADNESS_CHANGE: _("Change of madness"),
        Term.MAX_MADNESS: _("Scale of madness"),
        Term.MINUTES: _("Minutes"),
        Term.OUTCOME: _("Outcome"),
        Term.PARRY_SKILL: _("Defender's skill"),
        Term.RADIUS: _("Blast radius, cells"),
        Term.SHARP: _("Sharp"),
        Term.SKILL: _("Skill"),
        Term.STAGE: _("Stage of madness"),
        Term.STAT: _("Stat"),
        Term.STRESS: _("Stress"),
        Term.TARGET_LEVEL: _("Level to reach"),
        Term.TARGET_STANCE: _("Target's stance"),
        Term.TRAUMA: _("Trauma"),
    }
)
