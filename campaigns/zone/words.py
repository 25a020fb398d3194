"""Zone's terms in words. The Russian translations are the book's own."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.words import register
from campaigns.zone import hazard_words  # noqa: F401 (registers its words)
from rules.zone.attacks import Circumstance, Mode
from rules.zone.gear import Accessory, CreatureKind, Feature, Kind, WornOn
from rules.zone.terms import Bonus, Difficulty, Protection, Skill, Stat, Why
from rules.zone.throws import Throwing
from rules.zone.wounds import Location, Severity

register(
    {
        Stat.STRENGTH: _("Strength"),
        Stat.AGILITY: _("Agility"),
        Stat.ENDURANCE: _("Endurance"),
        Stat.CHARM: _("Charm"),
        Stat.INTELLECT: _("Intellect"),
        Stat.PERCEPTION: _("Perception"),
        Stat.MENTAL: _("Mental power"),
        Stat.RESISTANCE: _("Radiation resistance"),
    }
)
SHORT_STATS = {
    Stat.STRENGTH: _("STR"),
    Stat.AGILITY: _("AGI"),
    Stat.ENDURANCE: _("END"),
    Stat.CHARM: _("CHA"),
    Stat.INTELLECT: _("INT"),
    Stat.PERCEPTION: _("PER"),
    Stat.MENTAL: _("MEN"),
    Stat.RESISTANCE: _("RAD"),
}
register(
    {
        Skill.UNARMED: _("Close combat"),
        Skill.BLADES: _("Melee weapons"),
        Skill.LIGHT_WEAPONS: _("Light weapons"),
        Skill.HEAVY_WEAPONS: _("Heavy weapons"),
        Skill.EXPLOSIVES: _("Explosives"),
        Skill.SPECIAL_WEAPONS: _("Special weapons"),
        Skill.SPEECH: _("Speech"),
        Skill.SCIENCE: _("Science"),
        Skill.COMPUTERS: _("Computers"),
        Skill.LOCKPICKING: _("Lockpicking"),
        Skill.REPAIR: pgettext_lazy("skill", "Repair"),
        Skill.MEDICINE: pgettext_lazy("skill", "Medicine"),
        Skill.COOKING: _("Cooking"),
        Skill.DRIVING: _("Driving"),
        Skill.ATHLETICS: _("Athletics"),
        Skill.SURVIVAL: _("Survival"),
        Skill.STEALTH: _("Stealth"),
        Skill.CRAFTING: _("Crafting"),
        Skill.CONSTRUCTION: _("Construction"),
    }
)
register(
    {
        Protection.BULLET: _("Bullet protection"),
        Protection.TEAR: _("Tear protection"),
        Protection.IMPACT: _("Impact protection"),
        Protection.THERMAL: _("Thermal protection"),
        Protection.ELECTRIC: _("Electrical protection"),
        Protection.CHEMICAL: _("Chemical protection"),
        Protection.BLAST: _("Blast protection"),
        Protection.MENTAL: _("Mental protection"),
        Protection.POISON: _("Poison protection"),
        Protection.RADIATION: _("Radiation protection"),
    }
)
register(
    {
        Difficulty.EASY: _("Easy"),
        Difficulty.NORMAL: _("Normal"),
        Difficulty.HARD: _("Hard"),
        Difficulty.EXTREME: _("Extreme"),
    }
)
register(
    {
        Bonus.MAX_HEALTH: _("Maximum health"),
        Bonus.MENTAL_ENERGY: _("Mental energy"),
        Bonus.LOAD_LIMIT: _("Load limit"),
        Bonus.REACTION: _("Reaction"),
        Bonus.SPEED: _("Speed"),
        Bonus.ACCURACY: _("Accuracy"),
        Bonus.FIREARM_DAMAGE: _("Firearm damage"),
        Bonus.MELEE_DAMAGE: _("Melee damage"),
        Bonus.ALL_CHECKS: _("All checks"),
        Bonus.RESIST_BLEEDING: _("Resisting bleeding"),
        Bonus.HEALING_PER_DAY: _("Healing a day"),
        Bonus.HEALTH_PER_HOUR: _("Health an hour"),
        Bonus.HEALTH_PER_ROUND: _("Health a round"),
        Bonus.MENTAL_PER_HOUR: _("Mental energy an hour"),
        Bonus.RADIATION_PER_HOUR: _("Radiation an hour"),
    }
)
register(
    {
        Why.CHECK: _("Check"),
        Why.ACCURACY: _("Accuracy"),
        Why.MODIFIER: _("Modifier"),
        Why.SUCCESS: _("Success"),
        Why.LOCATION: _("Body part"),
        Why.SEVERITY: _("Wound severity"),
        Why.HITS: _("Hits"),
        Why.DAMAGE: _("Damage"),
        Why.XP: _("Experience"),
        Why.INITIATIVE: _("Initiative"),
        Why.STARTING_GEAR: _("Starting gear"),
        Why.BLEEDING_CHECK: _("Endurance against bleeding"),
        Why.BLEEDING_SEVERITY: _("Severity of bleeding"),
        Why.BLEEDING_RATE: _("Health lost a turn"),
        Why.BLEEDING_TURNS: _("Turns of bleeding"),
        Why.REVEAL: _("Giving away the position"),
        Why.FOCUS: _("Focus skill"),
        Why.OVERLOAD: _("Overloaded"),
        Why.SICKNESS: _("Radiation sickness"),
        Throwing.THROW: pgettext_lazy("zone", "Throw"),
        Throwing.DIRECTION: _("Direction"),
        Throwing.SCATTER: pgettext_lazy("zone", "Cells off the mark"),
        Why.DARKNESS: _("Darkness"),
        Why.TARGET_AGILITY: _("Target's Agility"),
        Why.UNKNOWN_SKILL: _("Skill not yet known"),
    }
)
register(
    {
        Severity.LIGHT: _("light wound"),
        Severity.MEDIUM: _("medium wound"),
        Severity.HEAVY: _("heavy wound"),
        Severity.CRITICAL: _("critical wound"),
    }
)
register(
    {
        Location.LEFT_LEG: _("Left leg"),
        Location.RIGHT_LEG: _("Right leg"),
        Location.PELVIS: _("Pelvis"),
        Location.TORSO: _("Torso"),
        Location.LEFT_ARM: _("Left arm"),
        Location.RIGHT_ARM: _("Right arm"),
        Location.HEAD: _("Head"),
        Location.EYES: _("Eyes"),
    }
)
register(
    {
        Mode.MELEE: _("Strike"),
        Mode.SINGLE: _("Single shot"),
        Mode.BURST: _("Burst"),
        Mode.CUT_TWO: _("Cut-off: 2"),
        Mode.CUT_THREE: _("Cut-off: 3"),
        Mode.UNDERBARREL: _("Underbarrel weapon"),
        Mode.THROW: pgettext_lazy("attack", "Throw"),
        Mode.CLUB: _("Butt stroke"),
    }
)
register(
    {
        Circumstance.FAR: _("Out of range"),
        Circumstance.COVER: _("Behind cover"),
        Circumstance.DARK: _("Darkness"),
        Circumstance.TORCH_LIT: _("Torch on"),
        Circumstance.MOVING_TARGET: _("Moving target"),
        Circumstance.PRONE: _("Prone or braced"),
        Circumstance.ON_THE_MOVE: _("On the move"),
        Circumstance.SNAP_SHOT: _("Snap shot"),
        Circumstance.UNDERWATER: _("Under water"),
    }
)
register(
    {WornOn.BODY: _("Body"), WornOn.HEAD: _("Head"), WornOn.FACE: _("Face"), WornOn.BACK: _("On the back")}
)
register(
    {
        Kind.WEAPON: _("Weapons"),
        Kind.AMMUNITION: _("Ammunition"),
        Kind.ARMOUR: _("Armour"),
        Kind.GEAR: _("Kit"),
        Kind.MEDICINE: _("Medicines"),
        Kind.FOOD: _("Food"),
        Kind.MONEY: _("Money"),
        Kind.MISC: _("Other items"),
        Kind.TOOLS: _("Tools"),
        Kind.COMPONENTS: _("Components"),
        Kind.PDA: _("PDA"),
        Kind.ARTEFACT: _("Artefacts"),
    }
)
register(
    {
        Feature.AUTOMATIC: _("Automatic"),
        Feature.SILENT: _("Silent"),
        Feature.GUIDED: _("Guided"),
        Feature.BULLPUP: _("Bull-pup"),
        Feature.SMOOTHBORE: _("Smoothbore"),
        Feature.LARGE_CALIBRE: _("Large calibre"),
        Feature.MODULAR: _("Modular"),
        Feature.CAN_SHOOT: _("Can shoot"),
        Feature.NON_LETHAL: _("Non-lethal"),
        Feature.SINGLE_USE: _("Single-use"),
        Feature.CUT_OFF: _("Cut-off"),
        Feature.UNDERWATER: _("Underwater"),
        Feature.FUELLED: _("Needs fuel"),
        Feature.BLAST_DAMAGE: _("Blast damage"),
        Feature.FIRE_DAMAGE: _("Fire damage"),
        Feature.ELECTRIC_DAMAGE: _("Electrical damage"),
        Feature.POISON_DAMAGE: _("Poison damage"),
        Feature.ENERGY: _("Energy weapon"),
    }
)
register(
    {
        Accessory.UNDERBARREL_LAUNCHER: _("Underbarrel launcher"),
        Accessory.UNDERBARREL_SHOTGUN: _("Underbarrel shotgun"),
        Accessory.UNDERBARREL_FLAMER: _("Underbarrel flamethrower"),
        Accessory.SILENCER: _("Silencer"),
        Accessory.SCOPE: _("Scope"),
        Accessory.REFLEX_SIGHT: _("Reflex sight"),
        Accessory.NIGHT_SIGHT: _("Night sight"),
        Accessory.BIPOD: _("Bipod"),
        Accessory.FOREGRIP: _("Foregrip"),
        Accessory.LIGHT_PARTS: _("Lightweight parts"),
        Accessory.LONG_BARREL: _("Long barrel"),
        Accessory.LASER: _("Laser sight"),
        Accessory.TORCH: _("Weapon torch"),
        Accessory.MUZZLE_BRAKE: _("Muzzle brake"),
        Accessory.EXTENDED_MAGAZINE: _("Extended magazine"),
    }
)
register(
    {
        CreatureKind.HUMAN: _("Humans"),
        CreatureKind.ANIMAL: _("Animals"),
        CreatureKind.MUTANT: _("Mutants"),
        CreatureKind.PLANT: _("Plants"),
        CreatureKind.MACHINE: _("Machines"),
        CreatureKind.AIRCRAFT: _("Aircraft"),
        CreatureKind.STRUCTURE: _("Structures"),
    }
)
QUALITIES = [
    (1, pgettext_lazy("quality", "Simple")),
    (2, pgettext_lazy("quality", "Ordinary")),
    (3, pgettext_lazy("quality", "Good")),
    (4, pgettext_lazy("quality", "Fine")),
    (5, pgettext_lazy("quality", "Rare")),
    (6, pgettext_lazy("quality", "Very rare")),
    (7, pgettext_lazy("quality", "Rarest")),
    (8, pgettext_lazy("quality", "Unique")),
    (9, pgettext_lazy("quality", "Legendary")),
]
