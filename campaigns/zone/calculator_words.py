"""Zone's calculators in words."""

from django.utils.translation import gettext_lazy as _

from campaigns.game import Title
from campaigns.words import register
from rules.zone.calculators.shared import Term

TITLES = {
    "zone.gunshot": Title(
        _("Gunshot"), _("Damage × hits × severity, less armour. Dice: d8 body part, d6 severity.")
    ),
    "zone.melee": Title(
        _("Melee blow"), _("(Damage + Strength) × severity, less armour. Dice: d6 severity.")
    ),
    "zone.burst": Title(_("Burst"), _("How many rounds hit. The die has as many sides as there are rounds.")),
    "zone.bleeding": Title(
        _("Bleeding"), _("After a failed Endurance check. Dice: d4 severity, d6 loss, d6 turns.")
    ),
    "zone.check": Title(
        _("Check"), _("Give the best governing stat. The difficulty is normal unless you set it.")
    ),
    "zone.anomaly": Title(
        _("Anomaly"), _("Damage, and the chance that it kills. Dice: d6 category, d6 severity.")
    ),
    "zone.radiation": Title(
        _("Dose of radiation"), _("What gets through resistance and gear, and the sickness it brings.")
    ),
    "zone.emitter": Title(
        _("Carried emitter"), _("Emission × periods carried. A d20 is rolled for whichever you leave empty.")
    ),
    "zone.mental": Title(_("Mental attack"), _("Mental energy lost, after protection.")),
    "zone.damage": Title(
        _("Other damage"), _("A fall, a fire or poison, with or without the d6 for severity.")
    ),
    "zone.healing": Title(_("Healing"), _("Health that comes back over days of rest.")),
    "zone.character": Title(
        _("New character"), _("Health, energy, load and all the skills, from the stats.")
    ),
    "zone.starting_gear": Title(_("Starting gear"), _("Gear points and cash, by a d6.")),
    "zone.level": Title(_("Level"), _("The level that experience gives, and the skill points for each.")),
    "zone.stash": Title(
        _("Stash"), _("Dice: d6 size, d8 count, d6 quality, then a d12 for each find (and its d4).")
    ),
    "zone.encounter": Title(_("Random encounter"), _("Who or what is met on the way, by a d12.")),
    "zone.price": Title(_("Prices"), _("What a trader asks and offers for an item.")),
}

register(
    {
        Term.ABSORPTION: _("Absorbed by artefacts"),
        Term.ACCUMULATED: _("Accumulated radiation"),
        Term.AT_LEAST: _("No lighter than"),
        Term.AT_MOST: _("No worse than"),
        Term.ATTITUDE: _("Attitude, −100 to 100"),
        Term.BANDAGING: _("Difficulty of stopping it"),
        Term.CASH: _("Cash"),
        Term.CHANCE: _("Chance of success"),
        Term.CHANCE_TO_KILL: _("Chance to kill"),
        Term.COST: _("Cost"),
        Term.COUNT: _("Quantity"),
        Term.DAYS: _("Days"),
        Term.DOSE: _("Dose"),
        Term.FINDS: _("Finds"),
        Term.FOCUS: _("Focus skills"),
        Term.GEAR_POINTS: _("Gear points"),
        Term.GRAZING: _("Grazing wound"),
        Term.GUARDS: _("What guards it"),
        Term.HALVED: _("The Mental check succeeded"),
        Term.HAS_COMMS: _("Has a PDA or a radio"),
        Term.HEALTH: _("Health"),
        Term.HEIGHT: _("Height, cm"),
        Term.LETHAL: _("Lethal dose"),
        Term.LEVEL: _("Level"),
        Term.LOST: _("Lost to sickness"),
        Term.MISSING_HEALTH: _("Health missing"),
        Term.NEEDED: _("Difficulty"),
        Term.NEXT_LEVEL: _("Experience for the next level"),
        Term.PROTECTION: _("Protection, percent"),
        Term.REST: _("Kind of rest"),
        Term.ROLL_SEVERITY: _("Roll the wound's severity"),
        Term.ROUNDS: _("Rounds fired"),
        Term.SHIELDING: _("Radiation stopped, percent"),
        Term.SKILL: _("Skill"),
        Term.SKILL_POINTS: _("Skill points a level"),
        Term.SKILLS: _("Skills"),
        Term.STAT: _("Stat"),
        Term.STATS: _("Stats"),
        Term.THREAT: _("Threat level"),
        Term.TRADER_ASKS: _("The trader sells for"),
        Term.TRADER_OFFERS: _("The trader buys for"),
        Term.WEIGHT: _("Weight, kg"),
    }
)
