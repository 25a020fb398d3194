"""The rulings on trade that both games' rules pages state."""

from django.utils.translation import gettext_lazy as _

from campaigns.rulebook import Option, Rule

PRICE_OPTIONS = (
    Option("trader_pays_percent", _("Buys for, percent"), (0, 100)),
    Option("charm_price_percent", _("For a point of Charm, percent"), (0, 20)),
    Option("attitude_price_percent", _("For attitude at most, percent"), (0, 50)),
)

UNIDENTIFIED_COST = Option("unidentified_cost", _("Cost of the unidentified"), (0, 1_000_000))

DEALS = Rule(
    _("Deals and local money"),
    ruling=_(
        "A character trades where the trader is, and not in a fight. Only the difference is paid. Rounds in "
        "a weapon are priced as if taken out, and nothing with a cost is free. A basket is summed exactly "
        "and rounded once, the trader's way. No trader pays more than the lowest price that any trader may "
        "ask: the cost less two points of charm and the best attitude. Restocking tops up the goods and the "
        "purse, and takes nothing away."
    ),
)
