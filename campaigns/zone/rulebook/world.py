"""Searching, travel and trade."""

from django.utils.translation import gettext_lazy as _

from campaigns.rulebook import Option, Rule, Topic, travel
from campaigns.rulebook.trade import DEALS, PRICE_OPTIONS, UNIDENTIFIED_COST
from campaigns.zone.rulebook import odds, tables

SEARCH = Topic(
    "search",
    _("Stashes and bodies"),
    (
        Rule(
            _("What a stash holds"),
            book=_(
                "A d6 gives the container's size, a d8 the number of finds and a d6 the stash's quality. "
                "A d12 gives each find's kind. Money and a PDA turn up only once; ammunition and "
                "components roll a d4 for how much."
            ),
            ruling=_(
                "A second PDA or second money is rolled again. The d4 counts packs. An item must fit the "
                "container. Money is a d6 × a step × quality."
            ),
            options=(Option("stash_money_step", _("Step of money"), (0, 10000)),),
        ),
        Rule(
            _("Stash quality"),
            book=_(
                "Quality stands for how well a stash is hidden, locked and trapped. One roll may settle "
                "all three, or each may have its own."
            ),
            ruling=_(
                "Perception finds a hidden stash, Lockpicking opens a lock, and Explosives disarms a "
                "trap. Each appears from a certain quality; 7 means never."
            ),
            options=(
                Option("stash_hidden_from", _("Hidden from"), (1, 7)),
                Option("stash_locked_from", _("Locked from"), (1, 7)),
                Option("stash_trapped_from", _("Trapped from"), (1, 7)),
            ),
        ),
        Rule(
            _("Locks and traps"),
            ruling=_(
                "Each character gets one try at a hiding place and one at a lock. A trap that is not "
                "disarmed goes off: a blast of a step × the stash's quality, with a rolled severity."
            ),
            options=(Option("stash_trap_step", _("Step of a trap's damage"), (0, 100)),),
        ),
        Rule(
            _("Which item is found"),
            ruling=_(
                "A random catalogue item of the rolled kind and quality, or of the nearest lower quality. "
                "With none, the GM chooses. A fallen NPC also yields all that it carried, and its threat "
                "is its level."
            ),
        ),
        Rule(
            _("Unidentified artefacts"),
            ruling=_(
                "An artefact works when worn even if nobody knows what it is, but cannot be used until "
                "identified: by the GM, or by a normal Science check, one a day for each character."
            ),
        ),
        Rule(
            _("Handing things over"),
            ruling=_(
                "In a fight, giving an item or money takes the action, and so does reaching into the "
                "party's stash. Dropping and picking up are free."
            ),
        ),
        Rule(
            _("Item quality"),
            book=_(
                "Quality runs from 1 to 9. Its cap depends on the area's threat and the stash's quality. "
                "A body has only pockets or a backpack, and its gear follows its level."
            ),
            ruling=_(
                "The cap is threat (1 to 5) + half the stash's quality, rounded up, + a bonus, and at "
                "most 9. An item takes the lowest of several dice with that many sides. A body's level, "
                "up to 5, stands for threat; pockets are size 2 and a backpack size 4."
            ),
            options=(
                Option("loot_cap_bonus", _("Bonus to the cap"), (0, 7)),
                Option("loot_quality_dice", _("Dice for quality"), (1, 4)),
            ),
        ),
    ),
    (tables.finds, tables.qualities, odds.loot_quality),
    ("zone.stash",),
)

TRAVEL = Topic(
    "travel",
    _("Travel and trade"),
    (
        travel.JOURNEYS,
        travel.STARTS,
        Rule(
            _("Random encounter"),
            book=_(
                "When the GM wishes, a d12 says what is met. A message reaches only those with a PDA or a "
                "radio. A location that is found lasts a few days."
            ),
            ruling=_("A corpse is a body to search."),
        ),
        travel.BANDS,
        Rule(
            _("Prices"),
            book=_("An item has a nominal cost. Charm and the trader's attitude move the real price."),
            ruling=_(
                "A trader sells at cost and buys for a share of it. Each point of the Charm modifier "
                "moves both prices the character's way. Attitude, the trader's own plus the faction's, "
                "moves them either way. No trader buys for more than it sells."
            ),
            options=PRICE_OPTIONS,
        ),
        DEALS,
        Rule(
            _("Worn and unknown goods"),
            ruling=_(
                "A worn thing costs the share of its resource that is left. A fitted accessory is priced "
                "as if taken off. All unidentified artefacts have one cost, so a price gives nothing away."
            ),
            options=(UNIDENTIFIED_COST,),
        ),
    ),
    (tables.encounters,),
    ("zone.encounter", "zone.price"),
)
