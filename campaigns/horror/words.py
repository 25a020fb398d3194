"""Horror's terms in words. The Russian translations are the book's own."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.words import register
from rules.horror.body import Pace, Stance
from rules.horror.checks import Outcome
from rules.horror.gear import Kind
from rules.horror.terms import Bonus, Branch, Skill, Stat, Why
from rules.horror.throws import Direction
from rules.horror.wounds import Location

register(
    {
        Stat.STRENGTH: _("Strength"),
        Stat.AGILITY: _("Agility"),
        Stat.INTELLECT: _("Intellect"),
        Stat.CHARISMA: _("Charisma"),
        Stat.SANITY: _("Sanity"),
    }
)
register(
    {
        Skill.MELEE: _("Hand-to-hand"),
        Skill.SHOOTING: _("Shooting"),
        Skill.THROWING: _("Throwing"),
        Skill.SWIMMING: _("Swimming"),
        Skill.STEALTH: _("Stealth"),
        Skill.LOCKPICKING: _("Lockpicking"),
        Skill.DRIVING: _("Driving"),
        Skill.REPAIR: pgettext_lazy("horror", "Repair"),
        Skill.ALERTNESS: _("Alertness"),
        Skill.MEDICINE: pgettext_lazy("horror", "Medicine"),
        Skill.ERUDITION: _("Erudition"),
        Skill.ORIENTATION: _("Orientation"),
        Skill.PERSUASION: _("Persuasion"),
        Skill.INTIMIDATION: _("Intimidation"),
        Skill.PSYCHOLOGY: _("Psychology"),
        Skill.FORBIDDEN_LORE: _("Forbidden lore"),
        Skill.CONTACT: pgettext_lazy("horror", "Contact"),
    }
)
register(
    {
        Branch.FISTS: pgettext_lazy("horror", "Fists"),
        Branch.BLADES: pgettext_lazy("horror", "Melee weapons"),
        Branch.LIGHT_ARMS: _("Light arms"),
        Branch.HEAVY_ARMS: _("Heavy arms"),
        Branch.SURFACE: _("On the surface"),
        Branch.UNDERWATER: _("Under water"),
        Branch.CONCEALING: _("Hiding things"),
        Branch.HIDING: _("Hiding oneself"),
        Branch.DRIVER: _("Driver"),
        Branch.PILOT: _("Pilot"),
        Branch.MECHANICAL: _("Mechanical"),
        Branch.ELECTRICAL: pgettext_lazy("horror", "Electrical"),
        Branch.SIGHT: pgettext_lazy("horror", "Sight"),
        Branch.HEARING: _("Hearing"),
        Branch.HUMANITIES: _("Humanities"),
        Branch.TECHNICAL: _("Technical"),
        Branch.WILDERNESS: _("Wilderness"),
        Branch.CITY: _("City"),
        Branch.ANALYSING: _("Analysing"),
        Branch.CALMING: _("Calming"),
    }
)
register(
    {
        Bonus.MAX_HEALTH: _("Maximum health"),
        Bonus.CARRY: _("Carrying limit, kg"),
        Bonus.SPEED: _("Speed"),
        Bonus.INITIATIVE: _("Initiative"),
        Bonus.ALL_CHECKS: _("All checks"),
        Bonus.MELEE_DAMAGE: _("Melee damage"),
        Bonus.ARMOUR: _("Armour"),
        Bonus.DODGE: _("Dodging"),
        Bonus.PARRY: _("Parry"),
        Bonus.QUICK_DRAW: _("Quick draw"),
        Bonus.QUICK_RELOAD: _("Quick Reload"),
        Bonus.THROW_RANGE: _("Throwing range"),
        Bonus.RESIST_BLEEDING: _("Resisting bleeding"),
        Bonus.FIRST_AID: _("Health from first aid"),
        Bonus.NIGHT_HEALING: _("Health from a night's sleep"),
        Bonus.COMPOSURE: _("Composure in a shock"),
    }
)
register(
    {
        Why.CHECK: _("Check"),
        Why.CHANCE: _("Chance, percent"),
        Why.SUCCESS: _("Success"),
        Why.ATTACK: _("Attack"),
        Why.PARRY: _("Parry"),
        Why.PARRIED: _("Parried"),
        Why.DAMAGE: _("Damage"),
        Why.WOUND: pgettext_lazy("horror", "Wound"),
        Why.BLEEDING_CHECK: _("Strength against bleeding"),
        Why.QUICK_DRAW: _("Quick draw"),
        Why.THROW: _("Throwing"),
        Why.POOR_LIGHT: _("Poor light"),
        Why.COVER: _("Cover"),
        Why.THROWN_BACK: _("Thrown back"),
        Why.DISTANCE: _("Distance, cells"),
        Why.DIRECTION: _("Direction"),
        Why.SCATTER: _("Scatter, cells"),
        Why.RUNNING: _("Running"),
        Why.INITIATIVE: _("Initiative"),
        Why.TARGET_AGILITY: _("Target's Agility"),
        Why.EXTRA_ACTIONS: _("Further major actions"),
        Why.OVERLOAD: _("Overweight"),
        Why.MADNESS: _("Madness"),
        Why.UNSPECIALISED: _("Outside the specialisation"),
        Why.STAT_POINTS: _("Stat points"),
        Why.SKILL_POINTS: _("Skill points"),
        Why.ADVANCE: pgettext_lazy("horror", "Advance"),
        Why.GAIN: pgettext_lazy("horror", "Gain"),
        Why.ABOVE_STAT: _("Halved: the skill is above its stat"),
        Why.HEALING: _("Healing"),
        Why.STRESS: _("Change of stress"),
        Why.STRESS_EMPTY: _("Stress reaches 0"),
        Why.STRESS_FULL: _("Stress reaches 10"),
        Why.OVERFLOW: _("Beyond the end of the scale"),
        Why.GREAT_SHOCK: _("Five or more lost at once"),
        Why.LONG_PANIC: _("Over 3 hours of panic"),
        Why.LONG_CALM: _("Over 8 hours of calm"),
    }
)
register(
    {
        Outcome.CRITICAL: _("critical success"),
        Outcome.SUCCESS: _("success"),
        Outcome.FAILURE: _("failure"),
        Outcome.FUMBLE: _("fumble"),
    }
)
register(
    {
        Stance.STANDING: _("Standing"),
        Stance.CROUCHING: _("Crouching"),
        Stance.CRAWLING: _("Crawling"),
    }
)
register(
    {
        Direction.UP: pgettext_lazy("horror", "up"),
        Direction.DOWN: pgettext_lazy("horror", "down"),
        Direction.LEFT: pgettext_lazy("horror", "left"),
        Direction.RIGHT: pgettext_lazy("horror", "right"),
    }
)
register(
    {
        Location.HEAD: _("Head"),
        Location.TORSO: _("Torso"),
        Location.LEFT_ARM: _("Left arm"),
        Location.RIGHT_ARM: _("Right arm"),
        Location.LEFT_LEG: _("Left leg"),
        Location.RIGHT_LEG: _("Right leg"),
    }
)
register(
    {
        Kind.WEAPON: _("Weapons"),
        Kind.EXPLOSIVE: pgettext_lazy("horror", "Explosives"),
        Kind.AMMUNITION: _("Ammunition"),
        Kind.MEDICINE: _("Medicines"),
        Kind.CLOTHING: _("Clothing"),
        Kind.TOOL: _("Tools"),
        Kind.MISC: _("Other items"),
    }
)
register({Pace.WALK: _("Walk"), Pace.RUN: _("Run"), Pace.CROUCH: _("Crouch"), Pace.CRAWL: _("Crawl")})
