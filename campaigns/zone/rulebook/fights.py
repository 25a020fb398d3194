"""Fights and wounds."""

from django.utils.translation import gettext_lazy as _

from campaigns.rulebook import Option, Rule, Topic, dice_choices
from campaigns.zone.rulebook import odds, tables

FIGHTS = Topic(
    "fights",
    _("Fighting"),
    (
        Rule(
            _("Order of turns"),
            ruling=_(
                "Initiative is a die + the Agility modifier + bonuses to reaction. A turn is one move and "
                "one action. Speed in cells is a base + the Agility modifier."
            ),
            options=(
                Option("initiative_die", _("Initiative die"), choices=dice_choices((4, 6, 8, 10, 12, 20))),
                Option("base_speed", _("Base speed"), (1, 20)),
            ),
        ),
        Rule(
            _("An attack"),
            book=_("First accuracy, then the body part (not in melee), the wound's severity and the damage."),
            ruling=_(
                "The difficulty is normal; hard beyond the weapon's range or behind cover; extreme for "
                "both. Darkness is a penalty. In melee the target's Agility modifier is subtracted. A "
                "blast hits all in its radius, each with a severity roll of their own."
            ),
            options=(
                Option("darkness_penalty", _("Darkness penalty"), (0, 5)),
                Option("agility_dodges_melee", _("Agility helps to dodge in melee")),
            ),
        ),
        Rule(
            _("Bursts and buckshot"),
            book=_(
                "Damage is multiplied by the rounds that hit. A muzzle brake adds one hit to a burst, and "
                "a bull-pup takes one away. A cut-off fires two or three rounds."
            ),
            ruling=_(
                "One accuracy check and one severity roll serve the whole burst. Hits are a die with as "
                "many sides as there are rounds, never fewer than one or more than were fired. Buckshot "
                "spends one round and rolls its own die for hits."
            ),
            options=(
                Option("burst_rounds", _("Rounds in a burst"), (2, 10)),
                Option("buckshot_die", _("Buckshot die"), choices=dice_choices((2, 3, 4, 6, 8))),
            ),
        ),
        Rule(
            _("Giving away the position"),
            book=_(
                "A silent weapon gives −2 to being noticed, and a silencer −1. A torch gives its owner away."
            ),
            ruling=_(
                "After a hidden shooter fires, a d6 with these modifiers is rolled; a lit torch is +2. A "
                "high enough total reveals them."
            ),
            options=(Option("reveal_at", _("Revealed at"), (1, 9)),),
        ),
        Rule(
            _("Features with no number"),
            ruling=_(
                "A non-lethal weapon applies its effect and no damage. A guided one fires only at its "
                "listed kinds of target, at easy difficulty. A modular one converts with a parts kit. "
                "“Can shoot” adds a fire mode. Only underwater weapons fire under water. Single-use and "
                "fuelled weapons spend resource. A damage feature picks the protection; energy weapons "
                "meet electrical."
            ),
        ),
        Rule(
            _("Accessories"),
            book=_(
                "Accuracy is +1 with a scope at a still target, a reflex sight at a moving one, a night "
                "sight in the dark, a foregrip on the move and a laser on a snap shot. A bipod is +1 prone "
                "and −1 otherwise. A reflex sight, a laser and lightweight parts each add 1 to reaction. A "
                "long barrel adds 2 damage; lightweight parts take 1 off a blow."
            ),
            ruling=_(
                "A lit torch cancels darkness. An extended magazine adds its own capacity, or else half of "
                "the weapon's. One underbarrel weapon fits at a time: it counts as an item of load and "
                "shares the sights. Any gun can strike as a club, with Close combat. Attaching, detaching "
                "and unloading each take an action."
            ),
            options=(Option("club_damage", _("Damage of a butt stroke"), (0, 100)),),
        ),
        Rule(
            _("Explosives"),
            ruling=_(
                "A grenade is thrown straight from the pack and is spent, hit or miss. One accuracy check "
                "serves everyone in the blast, and no body part is rolled. Ammunition lends its blast, "
                "features and effects to the shot."
            ),
        ),
        Rule(
            _("Throwing things"),
            ruling=_(
                "On a scene anything can be thrown, as the turn's action. It takes an Agility check: normal "
                "up to Strength cells, hard up to twice that, extreme beyond. A miss lands a cell off for "
                "each point short, from 1 to 3, in the direction of a d8, clockwise from up. A missed "
                "grenade strays likewise and bursts where it lands. A melee weapon that hits a figure "
                "wounds as its blow would."
            ),
        ),
        Rule(
            _("Wear and repair"),
            book=_("An item that runs out of resource is useless, or needs servicing."),
            ruling=_(
                "A weapon loses a point with each attack, armour with each hit, anomaly or fall that it "
                "protects from, and supplies with each use. Worn-out armour gives nothing. "
                "An item with no resource never wears. "
                "A kit or fuel restores its own figure; a Repair check restores a share of the full "
                "resource, and a failed one takes a share away."
            ),
            options=(
                Option("repair_percent", _("A repair restores, percent"), (1, 100)),
                Option("botched_repair_percent", _("A failed repair takes, percent"), (0, 100)),
            ),
        ),
    ),
    (odds.bursts,),
    ("zone.burst",),
)

WOUNDS = Topic(
    "wounds",
    _("Wounds and healing"),
    (
        Rule(
            _("Damage"),
            book=_(
                "Damage is the weapon's × hits × the wound's multiplier × (100 − protection) / 100. A "
                "melee weapon adds Strength."
            ),
            ruling=_(
                "A firearm's damage includes its ammunition and accessories. Strength is added before "
                "multiplying. Where the book's formulas cite Table 8, we read Table 9."
            ),
        ),
        Rule(
            _("Wound severity"),
            book=_(
                "A d6 gives the severity and a d8 the body part. A shot to the head is light only if it "
                "grazes. Large calibre is at least heavy. The GM may set a floor or a ceiling beforehand."
            ),
            ruling=_(
                "The eyes count as the head. A body part's effects are offered to the GM, never forced."
            ),
        ),
        Rule(
            _("Armour and protection"),
            book=_("There are ten protections, each a percentage taken off one kind of harm."),
            ruling=_(
                "Worn items, artefacts and effects add up, to a limit. Cold meets thermal protection, and "
                "biological agents meet chemical."
            ),
            options=(Option("protection_cap", _("Limit of protection, percent"), (0, 100)),),
        ),
        Rule(
            _("Bleeding"),
            book=_(
                "A heavy or critical wound calls for an Endurance check. On a failure, a d4 gives the "
                "bleeding's severity, a d6 the health lost a turn, and a d6 the turns."
            ),
            ruling=_(
                "It is stopped by a remedy that says so, or by a Medicine check at a base difficulty + "
                "its severity. A larger check die scales that difficulty. "
                "Machines, plants and structures do not bleed."
            ),
            options=(
                Option("bleeding_difficulty_base", _("Base difficulty"), (0, 6)),
                Option("bleeds_stack", _("Bleeds stack")),
            ),
        ),
        Rule(
            _("Healing"),
            book=_("In the field, 5 health comes back a day. A safe place or a doctor does better."),
            ruling=_("We set the daily rate for each kind of rest. Part of a day heals its share."),
            options=(
                Option("healing_in_field", _("In the field"), (0, 500)),
                Option("healing_in_safety", _("In a safe place"), (0, 500)),
                Option("healing_with_doctor", _("Under a doctor"), (0, 500)),
            ),
        ),
        Rule(
            _("Death"),
            book=_("At 0 health or below, a character dies for good. Only the GM may roll that back."),
            ruling=_("A death waits for the GM to confirm it. The sheet then becomes read-only."),
        ),
    ),
    (tables.severities, tables.locations, odds.bandaging),
    ("zone.gunshot", "zone.melee", "zone.bleeding", "zone.healing"),
)
