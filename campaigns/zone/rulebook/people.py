"""Checks, characters and their growth."""

from django.utils.translation import gettext_lazy as _

from campaigns.rulebook import Option, Rule, Topic, dice_choices
from campaigns.zone.rulebook import odds, tables
from rules.zone.checks import CHECK_DICE

CHECKS = Topic(
    "checks",
    _("Checks"),
    (
        Rule(
            _("A check"),
            ruling=_(
                "The book names no die. Roll the check die and add the modifier: reaching the difficulty "
                "is a success. A natural 1 always fails, and the highest face always succeeds."
            ),
            options=(Option("check_die", _("Check die"), choices=dice_choices(CHECK_DICE)),),
        ),
        Rule(
            _("Modifier"),
            book=_(
                "Stats and skills give modifiers by Tables 1 and 2. Together they never give more than +2."
            ),
            ruling=_(
                "The skill's modifier is added to that of its best governing stat, and the sum is held "
                "between −2 and +2. With no skill, the stat counts alone. Gear, wounds and the situation "
                "add after that limit."
            ),
            options=(Option("stat_adds_to_skill", _("The stat adds to the skill")),),
        ),
    ),
    (odds.checks, tables.stat_modifiers, tables.skill_modifiers),
    ("zone.check", "dice.roll"),
)

CHARACTERS = Topic(
    "characters",
    _("Characters"),
    (
        Rule(
            _("Stats and skills"),
            book=_(
                "Each stat is one d10. A skill starts as the sum of its governing stats, and two focus "
                "skills get 7 more. Skills run from 1 to 100. A character takes up to two traits."
            ),
            ruling=_(
                "Skills are set once, at creation: a later change to a stat leaves them alone. The GM may "
                "mark a skill as not yet known."
            ),
        ),
        Rule(
            _("Radiation resistance"),
            book=_("This stat comes to light only in play."),
            ruling=_("It is a d10 rolled at creation. The player sees it after the first dose."),
            options=(Option("hide_resistance", _("Hidden until the first dose")),),
        ),
        Rule(
            _("Health, energy and build"),
            book=_(
                "Maximum health is 100 + 10 × Endurance. Mental energy is (Intellect + Perception) × "
                "Mental power. Height and weight follow from Strength."
            ),
            ruling=_(
                "We suggest 155 + 3 × Strength cm and 50 + 5 × Strength kg. The player may change both."
            ),
        ),
        Rule(
            _("Carrying things"),
            book=_(
                "Load is a count of items, not their weight. Its limit comes from Strength, with a bonus "
                "from gear."
            ),
            ruling=_(
                "A stack is one item. The limit is a base plus so much for each point of Strength. Above "
                "it, checks governed by Strength, Agility or Endurance take a penalty."
            ),
            options=(
                Option("load_base", _("Base load"), (0, 100)),
                Option("load_per_strength", _("For a point of Strength"), (0, 20)),
                Option("overload_penalty", _("Overload penalty"), (0, 5)),
            ),
        ),
        Rule(
            _("Starting gear"),
            book=_(
                "One d6 gives gear points and cash. At creation they exchange both ways, 100 in cash for "
                "a point."
            ),
        ),
    ),
    (tables.starting_gear, tables.health, tables.governing),
    ("zone.character", "zone.starting_gear"),
)

GROWTH = Topic(
    "growth",
    _("Experience and levels"),
    (
        Rule(
            _("Experience"),
            book=_(
                "A skill or stat used with success earns 3 to 5 XP, and a failure earns 1. The GM gives "
                "more for enemies, quests, anomalous finds, help and other deeds."
            ),
            ruling=_("Only checks that the GM asked for, and those in a fight, earn it."),
            options=(
                Option("xp_for_success", _("XP for a success"), (0, 100)),
                Option("xp_for_failure", _("XP for a failure"), (0, 100)),
            ),
        ),
        Rule(
            _("A new level"),
            book=_(
                "A level gives twice Intellect in skill points, 14 at most, and one perk. A skill takes "
                "up to 5 of the points, a focus skill up to 7. A skill's perks open at 25. There is no "
                "top level."
            ),
            ruling=_("Table 5 stops at level 11. We continue it: level L needs 500 × L × (L + 1) − 1000 XP."),
        ),
        Rule(
            _("Perks and reputation"),
            book=_("A perk may ask for stats, skills or a reputation. Some come only from quests and books."),
            ruling=_(
                "Skill points and requirements go by the character's own numbers, with no gear or effects. "
                "Points spent at a level count towards that level's perk, and none are saved for later. "
                "A book teaches each reader once. Perks and reputation bands are tables that admins edit."
            ),
        ),
    ),
    (tables.deeds, tables.levels),
    ("zone.level",),
)
