"""One character's prices at one trader's, in the base money, with their working."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Protocol, cast

from django.utils.translation import gettext_lazy as _

from campaigns.games import game_module
from campaigns.memory.rows import rows_by
from campaigns.viewer import Viewer
from campaigns.words import Text, as_name, listed, register
from characters.figure import Figure
from characters.selectors import figures_among, party_ids
from inventory.models import Item
from rules.explain import Explained, Named, Part, explained
from rules.trade import MAX_ATTITUDE, Bargain, Counter, Haggle, Piece
from world.models import Currency, Standing, Trader
from world.selectors.traders import currency_of

register(
    {
        Bargain.COST: _("Cost"),
        Bargain.WEAR: _("Wear and tear"),
        Bargain.SHARE: _("A trader pays a share"),
        Bargain.CHARM: _("Personal charm"),
        Bargain.ATTITUDE: _("The trader's attitude"),
    }
)


class Goods(Protocol):
    """The module `world.<game>.goods`."""

    def price_modifier(self, figure: Figure) -> int: ...

    def pieces(self, viewer: Viewer, item: Item) -> list[Piece]:
        """The thing itself, then whatever is loaded into it or fitted to it."""


@dataclass(frozen=True)
class Terms:
    viewer: Viewer
    goods: Goods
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

    def priced(self, item: Item, *, buying: bool) -> list[tuple[Piece, Explained]]:
        """`buying` is said of the character."""
        known, pieces = _prices(self.counter, buying), self.goods.pieces(self.viewer, item)
        return [(piece, known(piece)) for piece in pieces if piece.count]

    def price(self, item: Item, *, buying: bool) -> int:
        return total(self.priced(item, buying=buying))

    def working(self, item: Item, *, buying: bool) -> list[tuple[Text, Explained]]:
        priced = self.priced(item, buying=buying)
        tables: list[tuple[Text, Explained]] = [(listed([piece.name]), each) for piece, each in priced]
        if len(priced) > 1:
            parts = [Part(p.name, each.total * p.count, f"{p.count} × {each.total}") for p, each in priced]
            tables.insert(0, (_("All together"), explained(*parts)))
        return [*tables, (_("The trader's attitude"), self.attitude)]


@lru_cache(maxsize=16)
def _prices(counter: Counter, buying: bool) -> Callable[[Piece], Explained]:
    """Exact fractions are slow, and a basket's page prices everything again after each action."""
    return lru_cache(maxsize=500)(counter.asks if buying else counter.offers)


def total(priced: list[tuple[Piece, Explained]]) -> int:
    return sum(each.total * piece.count for piece, each in priced)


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


def goods_in(viewer: Viewer) -> Goods:
    return cast(Goods, game_module("world", viewer.campaign.system, "goods"))


def terms_for(viewer: Viewer, trader: Trader, figure: Figure) -> Terms:
    goods = goods_in(viewer)
    others = figures_among(viewer, [pk for pk in party_ids(viewer) if pk != figure.pk])
    everyone = [figure, *(each for each in others if not each.character.hidden)]
    standings = rows_by(Standing, "character_id", [each.pk for each in everyone])
    attitudes = [
        _attitude(viewer, trader, {row.party_id: row.value for row in standings[each.pk].all()})
        for each in everyone
    ]
    haggles = [
        Haggle(goods.price_modifier(each), attitude.total, viewer.settings)
        for each, attitude in zip(everyone, attitudes, strict=True)
    ]
    counter = Counter(haggles[0], max(haggles, key=lambda haggle: haggle.favour))
    return Terms(viewer, goods, counter, attitudes[0], currency_of(trader))
