"""Traders' cards, shelves and baskets, and the deals that wait for a confirmation."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from campaigns.memory import remembered, rows_of
from campaigns.selectors.waiting import Waiting
from campaigns.viewer import Viewer
from characters.models import Character, Status
from characters.selectors import kept_by
from inventory.models import Item
from inventory.outlines import outline
from rules.text import fold
from rules.trade import Piece
from world.factions.selectors import StandingView, standings
from world.models import Currency, Location, Supply, Swap, Trader
from world.selectors.traders import currencies, currency_of, known_trader, known_traders
from world.trade.lots import Lot, key_of, lots_of
from world.trade.money import balance
from world.trade.pricing import Terms, pieces_of


@dataclass(frozen=True)
class TraderCard:
    id: str
    container_id: str
    name: str
    place: str
    faction: str
    currency: Currency | None
    text: str
    notes: str
    hidden: bool
    customers: list[Character]  # the viewer's characters who are there
    standings: list[StandingView]


def customers(viewer: Viewer) -> QuerySet[Character]:
    return kept_by(viewer).filter(status=Status.ACTIVE, is_npc=False).order_by("name", "pk")


def is_at(character: Character, trader: Trader) -> bool:
    here = rows_of(Location, character_id=character.pk).where(place_id=trader.place_id)
    return not trader.place_id or bool(here)


@remembered
def trader_cards(viewer: Viewer, **where: str) -> list[TraderCard]:
    """Those at hand come first."""
    own, known = list(customers(viewer)), standings(viewer)
    places = dict(Location.objects.filter(character__in=own).values_list("character_id", "place_id"))
    cards = [
        TraderCard(
            id=trader.pk,
            container_id=trader.container_id,
            name=trader.name,
            place=str(trader.place or ""),
            faction=faction.name
            if (faction := trader.faction) and (viewer.is_gm or not faction.hidden)
            else "",
            currency=currency_of(trader),
            text=trader.text,
            notes=trader.notes if viewer.is_gm else "",
            hidden=not trader.witnesses.players,
            customers=[each for each in own if trader.place_id in (None, places.get(each.pk))],
            standings=[row for row in known if row.party_id == trader.pk],
        )
        for trader in known_traders(viewer).filter(**where)
    ]
    return sorted(cards, key=lambda card: not card.customers)


@dataclass
class Shelf:
    """A lot as the GM sees it. One that is sold out is shown through an unsaved item."""

    item: Item
    items: list[Item] = field(default_factory=list)
    supply: Supply | None = None

    @property
    def quantity(self) -> int:
        return sum(item.quantity for item in self.items)

    @property
    def usual(self) -> int:
        return self.supply.quantity if self.supply else 0


def stock_of(trader: Trader) -> list[Item]:
    return rows_of(Item, container_id=trader.container_id).all()


def _samples(stock: list[Item]) -> list[str]:
    return sorted({outline(item.spec) for item in stock})


def showcase(viewer: Viewer, card: TraderCard) -> list[str]:
    """A drawing for each sort of thing on sale. A player sees the stock only on the spot."""
    is_seen = viewer.is_gm or card.customers
    return rows_of(Item, container_id=card.container_id).derive(_samples) if is_seen else []


def shelves(trader: Trader) -> dict[str, Shelf]:
    found = {key: Shelf(lot.item, lot.items) for key, lot in lots_of(stock_of(trader)).items()}
    for supply in trader.supplies.all():
        sample = Item(id=supply.pk, spec=supply.spec)
        alike = [shelf for shelf in found.values() if shelf.item.spec == supply.spec and not shelf.item.state]
        (alike[0] if alike else found.setdefault(key_of(sample), Shelf(sample))).supply = supply
    return dict(sorted(found.items(), key=lambda pair: fold(str(pair[1].item))))


@remembered
def shop_of(viewer: Viewer, trader_id: str) -> dict[str, Any]:
    trader, [card] = known_trader(viewer, trader_id), trader_cards(viewer, pk=trader_id)
    return {
        "card": card,
        "purse": balance(viewer, trader, card.currency),
        "days": trader.restock_days,
        "shelves": list(shelves(trader).items()),
        "own": list(customers(viewer)),
    }


@dataclass(frozen=True)
class Ware:
    """A row of a basket."""

    key: str
    item: Item
    quantity: int
    price: Fraction  # of one, unrounded, in the base money
    pieces: tuple[Piece, ...]


def wares(terms: Terms, lots: Iterable[Lot], *, buying: bool) -> list[Ware]:
    found = []
    for lot in lots:
        pieces = pieces_of(terms.viewer, lot.item)
        price = terms.price(pieces, buying=buying)
        found.append(Ware(lot.key, lot.item, lot.quantity, price, tuple(pieces)))
    return found


def swaps_of(characters: Iterable[Character]) -> QuerySet[Swap]:
    theirs = Q(first__in=characters) | Q(second__in=characters)
    return Swap.objects.filter(theirs).select_related("first", "second").order_by("pk")


@remembered
def market(viewer: Viewer) -> dict[str, Any]:
    own = list(customers(viewer))
    return {
        "cards": trader_cards(viewer),
        "own": own,
        "swaps": [(swap, [c for c in (swap.first, swap.second) if c in own]) for swap in swaps_of(own)],
        "currencies": list(currencies(viewer.campaign)) if viewer.is_gm else [],
    }


def unconfirmed_swaps(viewer: Viewer) -> Iterator[Waiting]:
    """Deals that the other side has agreed to, and that wait for one of the viewer's characters."""
    for swap in swaps_of(kept_by(viewer).filter(owner=viewer.user)).exclude(confirmed=""):
        asked = swap.partner_of(swap.confirmed)
        if viewer.plays and asked.owner_id == viewer.user.pk:
            yield Waiting("arrows-right-left", _("A deal to confirm: %(who)s") % {"who": asked}, "traders")
