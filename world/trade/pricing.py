"""One character's prices at one trader's, in the base money, with their working."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from math import ceil, floor

from django.utils.translation import gettext_lazy as _

from campaigns.memory import rows_of
from campaigns.viewer import Viewer
from campaigns.words import Text, as_name, listed, register
from characters.figure import Figure
from inventory.models import Item
from rules.explain import Explained, Named, Part, explained
from rules.trade import MAX_ATTITUDE, Bargain, Counter, Haggle, Piece
from world.game import game_of
from world.models import Currency, Standing, Trader
from world.selectors.traders import currency_of

register(
    {
        Bargain.COST: _("Cost"),
        Bargain.WEAR: _("Wear and tear"),
        Bargain.SHARE: _("A trader pays a share"),
        Bargain.CHARM: _("Personal charm"),
        Bargain.ATTITUDE: _("The trader's attitude"),
        Bargain.ROUNDING: _("Rounded once, not part by part"),
    }
)


@dataclass(frozen=True)
class Terms:
    viewer: Viewer
    counter: Counter
    attitude: Explained
    currency: Currency | None

    @property
    def rate(self) -> Fraction:
        return self.currency.rate if self.currency else Fraction(1)

    @property
    def stamp(self) -> str:
        """Travels with a basket, to notice that the money or its rate has changed meanwhile."""
        return f"{self.currency.pk}:{self.currency.cents}" if self.currency else ""

    def price(self, pieces: list[Piece], *, buying: bool) -> Fraction:
        """Of one thing, unrounded. `buying` is said of the character."""
        return self._prices(tuple(pieces), buying)

    @cached_property
    def _prices(self) -> Callable[[tuple[Piece, ...], bool], Fraction]:
        return _prices_at(self.counter)

    def working(self, item: Item, stock: int, *, buying: bool) -> list[tuple[Text, Explained]]:
        """For one thing, or for the whole `stock` where rounding would misstate the price of one."""
        pieces = pieces_of(self.viewer, item)
        price = self.price(pieces, buying=buying)
        things = 1 if price.denominator == 1 else stock
        work = self.counter.asks if buying else self.counter.offers
        priced = [(piece.name, piece.count * things, work(piece, piece.count * things)) for piece in pieces]
        tables: list[tuple[Text, Explained]] = [
            (listed([name, count] if count > 1 else [name], " × "), each) for name, count, each in priced
        ]
        if len(priced) > 1:
            parts = explained(*(Part(name, each.total, f"× {count}") for name, count, each in priced))
            whole = (ceil if buying else floor)(price * things)
            tables.insert(0, (_("All together"), parts.plus(Part(Bargain.ROUNDING, whole - parts.total))))
        return [*tables, (_("The trader's attitude"), self.attitude)]


@lru_cache(maxsize=16)
def _prices_at(counter: Counter) -> Callable[[tuple[Piece, ...], bool], Fraction]:
    """Exact fractions are slow, and a basket's page prices everything again after each action."""

    @lru_cache(maxsize=250)
    def price(pieces: tuple[Piece, ...], buying: bool) -> Fraction:
        return sum((counter.exact(piece, buying=buying) * piece.count for piece in pieces), Fraction(0))

    return price


def _attitude(viewer: Viewer, trader: Trader, standings: dict[str, int]) -> Explained:
    """A faction that the viewer does not know of counts as part of the trader's own temper."""
    faction, own = trader.faction, trader.attitude
    parts = [Part(as_name(_("Personal standing")), standings.get(trader.pk, 0))]
    if faction and faction.hidden and not viewer.is_gm:
        own += standings.get(faction.pk, 0)
    elif faction:
        parts.append(Part(Named(faction.name), standings.get(faction.pk, 0)))
    attitude = explained(Part(as_name(_("Attitude to everyone")), own), *parts)
    return attitude.held(-MAX_ATTITUDE, MAX_ATTITUDE)


def pieces_of(viewer: Viewer, item: Item) -> list[Piece]:
    """Whatever is unidentified has one cost and shows no parts, so that a price tells nothing."""
    if item.unidentified:
        return [Piece(item.name, viewer.settings.unidentified_cost)]
    return [piece for piece in game_of(viewer).pieces(viewer, item) if piece.count]


def terms_for(viewer: Viewer, trader: Trader, figure: Figure) -> Terms:
    standings = {row.party_id: row.value for row in rows_of(Standing, character_id=figure.pk).all()}
    attitude = _attitude(viewer, trader, standings)
    haggle = Haggle(game_of(viewer).price_modifier(figure), attitude.total, viewer.settings)
    return Terms(viewer, Counter(haggle), attitude, currency_of(trader))
