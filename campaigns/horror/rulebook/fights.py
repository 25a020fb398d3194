"""Fights and wounds."""

from django.utils.translation import gettext_lazy as _

from campaigns.horror.rulebook import tables
from campaigns.rulebook import Option, Rule, Topic, dice_choices

FIGHTS = Topic(
    "fights",
    _("Fights"),
    (
        Rule(
            _("A turn"),
            book=_(
                "Drawing a weapon and reloading are major actions. An Agility check draws it at once. "
                "Combining two major actions costs 30 percent, and each further one 30 more."
            ),
            ruling=_(
                "Initiative is a die plus Agility. A turn is one major and one minor action, and "
                "moving is minor. A failed quick draw spends the action."
            ),
            options=(
                Option("initiative_die", _("Initiative die"), choices=dice_choices((6, 10, 20))),
                Option(
                    "extra_action_penalty",
                    _("Penalty for a further action"),
                    (0, 100),
                ),
                Option(
                    "failed_draw_spends_action",
                    _("A failed quick draw spends the action"),
                ),
            ),
        ),
        Rule(
            _("Moving"),
            book=_(
                "Speed comes from Agility. Crouching halves it and takes 10 from an attacker's "
                "chance; crawling leaves a third and takes 20. Running adds 3 and takes both actions."
            ),
            ruling=_("A diagonal step costs as much as a straight one."),
            options=(Option("diagonal_cost", _("Cells for a diagonal step"), (1, 2)),),
        ),
        Rule(
            _("Hitting"),
            book=_("The attacker rolls the weapon's skill, allowing for the target's Agility."),
            ruling=_(
                "Each point of the target's Agility above the average lowers the chance, and each "
                "below raises it. A critical hit deals the most that the dice can. The book has no "
                "damage: a fist deals d3, and the rest is in the catalogue."
            ),
            options=(
                Option("average_agility", _("Average Agility"), (0, 10)),
                Option(
                    "percent_per_agility",
                    _("Percent for a point of Agility"),
                    (0, 20),
                ),
                Option(
                    "critical_deals_most",
                    _("A critical hit deals maximum damage"),
                ),
            ),
        ),
        Rule(
            _("Light and cover"),
            ruling=_(
                "On a scene, a target that is unlit at dusk or in darkness is harder to hit. So is one next "
                "to a low wall, for a shot across that wall."
            ),
            options=(
                Option("poor_light_penalty", _("Penalty for poor light"), (0, 100)),
                Option("cover_penalty", _("Penalty for cover"), (0, 100)),
            ),
        ),
        Rule(
            _("Parry"),
            book=_(
                "In melee the defender may roll their own skill. A roll higher than the attacker's "
                "stops the blow."
            ),
            ruling=_(
                "The defender must also succeed, or skill would count for nothing. There is one parry "
                "a round, and none against a critical hit."
            ),
            options=(
                Option("parries_per_round", _("Parries a round"), (0, 10)),
                Option("parry_needs_skill", _("A parry must be a success")),
                Option(
                    "critical_beats_parry",
                    _("A critical hit cannot be parried"),
                ),
            ),
        ),
        Rule(
            _("Throws and blasts"),
            book=_(
                "A throw carries Strength cells, and loses 10 percent for each further one. Throwing "
                "back loses 10 and carries 2 cells less. A miss lands a cell off for every 10 missed "
                "by, 4 at most, in the direction of a d4. A blast weakens by 2 a cell within its "
                "radius."
            ),
            ruling=_("A miss is always at least one cell off. The directions are those of the map."),
        ),
        Rule(
            _("Throwing things"),
            ruling=_(
                "On a scene anything can be thrown in the same way, as a major action and straight from the "
                "pack. A melee weapon that hits a figure deals its damage, and cannot be parried."
            ),
        ),
        Rule(
            _("Drawing a weapon"),
            ruling=_(
                "A weapon drawn as an action, or with a failed quick draw, is ready from the next turn. A "
                "grenade has to be drawn too. With Quick Reload, reloading is the minor action."
            ),
        ),
        Rule(
            _("Answering out of turn"),
            ruling=_(
                "A blow that its target has not answered is parried at the end of the target's turn. A "
                "grenade can be thrown back from its own or the next cell, in place of that round's parry; "
                "otherwise it goes off when the next turn ends. Without a grid, its scatter is added to "
                "every typed distance."
            ),
        ),
        Rule(
            _("Breakage"),
            book=_(
                "After 4 fumbles a melee weapon may break, and a firearm needs cleaning: 2 turns in a "
                "fight, or 15 minutes."
            ),
            ruling=_("Fumbles are counted for each weapon. The GM confirms a break."),
        ),
    ),
    (tables.speeds,),
    ("horror.attack", "horror.throw", "horror.blast"),
)

WOUNDS = Topic(
    "wounds",
    _("Health and wounds"),
    (
        Rule(
            _("Wounds"),
            book=_(
                "Health is Strength × 3. At a third of it or less the character is wounded: a d8 "
                "names the part, and checks that need it lose 20."
            ),
            ruling=_(
                "Every hit that leaves so little wounds; bleeding does not. The missing 1 is the "
                "head. Admins list the checks for each part, and wounds to one part do not stack. "
                "Armour, which the book lacks, comes off each hit first."
            ),
        ),
        Rule(
            _("Bleeding"),
            book=_(
                "A sharp hit, or one of 5 damage or more, calls for a Strength check. On a failure "
                "the character loses 1 health a turn, or every 15 minutes outside a fight."
            ),
            ruling=_("Bleeding does not stack. The unconscious bleed once a round."),
        ),
        Rule(
            _("Death"),
            ruling=_("A character is unconscious at 0, and dies at minus Strength once the GM confirms it."),
            options=(
                Option(
                    "death_at_strengths",
                    _("Death at minus Strength times"),
                    (0, 10),
                ),
            ),
        ),
        Rule(
            _("Healing"),
            ruling=_(
                "A Medicine check stops bleeding. After a fight it also restores a die of health, "
                "once. With health above Strength it clears one wound. A night's sleep restores a "
                "little, unless the sleeper is bleeding."
            ),
            options=(
                Option(
                    "first_aid_die",
                    _("First aid die"),
                    choices=dice_choices((3, 4, 6, 8, 10)),
                ),
                Option("night_heals", _("Health from a night's sleep"), (0, 30)),
            ),
        ),
    ),
    (tables.locations,),
    ("horror.hurt",),
)
