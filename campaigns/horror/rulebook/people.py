"""Checks, characters and their growth."""

from django.utils.translation import gettext_lazy as _

from campaigns.horror.rulebook import tables
from campaigns.rulebook import Option, Rule, Topic

CHECKS = Topic(
    "checks",
    _("Checks"),
    (
        Rule(
            _("A check"),
            book=_("A skill runs from 0 to 100 and is the chance of success in percent."),
            ruling=_(
                "Roll a d100 at or under the chance, which stays between 0 and 100. A stat's chance "
                "is ten times the stat, so a penalty of 1 takes away 10."
            ),
        ),
        Rule(
            _("Criticals and fumbles"),
            ruling=_(
                "The book's list is missing. A success within a fifth of the chance is critical, and "
                "a successful 1 always is. A failure on the highest faces is a fumble, and 100 always "
                "is."
            ),
            options=(
                Option("fixed_criticals", _("Critical on 1–5 instead")),
                Option("fumble_from", _("A failure is a fumble from"), (51, 100)),
            ),
        ),
    ),
    (tables.outcomes,),
    ("horror.check", "dice.roll"),
)

CHARACTERS = Topic(
    "characters",
    _("Characters"),
    (
        Rule(
            _("Stats"),
            book=_(
                "Five stats share 21 + d6 points. The die may be rerolled once, and the second result "
                "stands. An average person has 5, and nobody ordinary has more than 10."
            ),
            ruling=_("No stat is below 1."),
        ),
        Rule(
            _("Price of a skill"),
            book=_(
                "Skills start at 15 and share 400 + d100 points. Above 50 a point costs 2, and one "
                "more for each further ten."
            ),
            ruling=_(
                "By that price list a skill of 100 costs 235, though the book says 240. We follow the "
                "list. Bands that begin at 50, 60 and so on give the book's total."
            ),
            options=(Option("early_price_bands", _("Bands begin at 50, 60, … 90")),),
        ),
        Rule(
            _("Sanity skills"),
            book=_("Forbidden lore and Contact start at 0."),
            ruling=_("They take no points at creation, and grow only by the GM's award."),
            options=(
                Option("sanity_skills_start", _("They start at"), (0, 50)),
                Option("sanity_skills_bought", _("They may be bought at creation")),
            ),
        ),
        Rule(
            _("Specialisations"),
            book=_("Some skills split in two at 50. Only the chosen branch grows further."),
            ruling=_("To pass 50, choose a branch; the other stays at 50. Foes are as good in both."),
        ),
        Rule(
            _("Carrying things"),
            book=_(
                "A character carries Strength × 4 kg. More than that hinders Strength, Agility and "
                "their skills."
            ),
            ruling=_("The penalty is 10 above the limit, 20 at twice the limit, and so on."),
        ),
        Rule(
            _("Starting gear"),
            ruling=_(
                "The book gives none. A new character has some money and buys from the catalogue at "
                "cost; the rest stays in their pocket."
            ),
            options=(Option("starting_money", _("Starting money"), (0, 1_000_000)),),
        ),
    ),
    (tables.skills, tables.prices),
    ("horror.character", "horror.skill_cost"),
)

GROWTH = Topic(
    "growth",
    _("Advancing a skill"),
    (
        Rule(
            _("An advance"),
            book=_(
                "Two critical successes in a skill earn a roll to raise it. The die shrinks as the "
                "skill grows, Intellect adjusts it, and a skill above ten times its stat gains only "
                "half."
            ),
            ruling=_(
                "Intellect is added before the halving. The gain is at least 1, and a skill stops at "
                "100. There is no experience in this game."
            ),
            options=(
                Option(
                    "criticals_per_advance",
                    _("Criticals for an advance"),
                    (1, 10),
                ),
            ),
        ),
        Rule(
            _("Banking an advance"),
            book=_(
                "A player may pass an advance up, and with the next one take an ability or raise any "
                "other skill."
            ),
            ruling=_(
                "The next one may come from any skill. The book names one ability, Quick Reload; the "
                "others are ours."
            ),
        ),
    ),
    (tables.advance_dice, tables.learning),
    ("horror.advance",),
)
