"""Calculators for stashes, encounters and trade."""

from rules.calculators import Figure, calculator
from rules.dice import Dice
from rules.encounters import EncounterWhy
from rules.inputs import Flag, Number
from rules.trade import MAX_ATTITUDE, Haggle
from rules.zone import encounters, prices, stashes
from rules.zone.body import stat_modifier
from rules.zone.calculators.shared import Term, stat_input
from rules.zone.settings import Settings
from rules.zone.stashes import StashWhy
from rules.zone.terms import Stat


@calculator("zone.stash", Number("threat", Term.THREAT, 1, stashes.MAX_THREAT))
def stash(settings: Settings, dice: Dice, *, threat: int) -> list[Figure]:
    found = stashes.roll_stash(threat, settings, dice)
    cap = f"min({stashes.MAX_QUALITY}, {threat} + ⌈{found.quality} / 2⌉ + {settings.loot_cap_bonus})"
    finds = tuple(Figure(str(at), line.kind, line.quantity) for at, line in enumerate(found.lines, 1))
    return [
        Figure("size", StashWhy.SIZE, found.size),
        Figure("quality", StashWhy.QUALITY, found.quality),
        Figure("quality_cap", StashWhy.QUALITY_CAP, found.quality_cap, cap),
        Figure("guards", Term.GUARDS, list(found.guards)),
        Figure("kinds", None, [line.kind for line in found.lines]),
        Figure("quantities", None, [line.quantity for line in found.lines]),
        Figure("", Term.FINDS, finds),
    ]


@calculator("zone.encounter", Flag("has_comms", Term.HAS_COMMS, default=True))
def encounter(settings: Settings, dice: Dice, *, has_comms: bool) -> list[Figure]:
    return [Figure("kind", EncounterWhy.ENCOUNTER, encounters.roll_encounter(dice, has_comms=has_comms))]


@calculator(
    "zone.price",
    Number("cost", Term.COST),
    Number("quantity", Term.COUNT, 1, default=1),
    stat_input(Stat.CHARM),
    Number("attitude", Term.ATTITUDE, -MAX_ATTITUDE, MAX_ATTITUDE, default=0),
    rolls=False,
)
def price(
    settings: Settings, dice: Dice, *, cost: int, charm: int, attitude: int, quantity: int = 1
) -> list[Figure]:
    whole = cost * quantity
    deal = prices.prices(whole, charm, attitude, settings)
    lowest = Haggle(stat_modifier(charm), attitude, settings).lowest
    asking, offering, most = (
        f"{float(100 * share):g}%" for share in (1 - deal.favour, 1 + deal.favour, lowest)
    )
    offer = f"⌊{whole} × min({settings.trader_pays_percent}% × {offering}, {most})⌋"
    return [
        Figure("asks", Term.TRADER_ASKS, deal.asks, f"⌈{whole} × {asking}⌉"),
        Figure("offers", Term.TRADER_OFFERS, deal.offers, offer),
    ]
