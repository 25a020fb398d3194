"""Prices and deals."""

from django.utils.translation import gettext_lazy as _

from campaigns.rulebook import Rule, Topic
from campaigns.rulebook.trade import DEALS, PRICE_OPTIONS, UNIDENTIFIED_COST

TRADE = Topic(
    "trade",
    _("Trade"),
    (
        Rule(
            _("Prices"),
            ruling=_(
                "A trader sells at cost and buys for a share of it. Each point of charm, which is "
                "Charisma − 5 halved toward zero, moves both prices the character's way. Attitude, the "
                "trader's own plus the faction's, moves them either way. No trader buys for more than it "
                "sells."
            ),
            options=PRICE_OPTIONS,
        ),
        DEALS,
        Rule(
            _("Unknown goods"),
            ruling=_("All unidentified things have one cost, so a price gives nothing away."),
            options=(UNIDENTIFIED_COST,),
        ),
    ),
    (),
    (),
)
