"""What things are worth in the Zone."""

from fractions import Fraction

from campaigns.viewer import Viewer
from characters.zone.figure import ZoneFigure
from inventory.models import Item
from inventory.models.catalogue import name_of
from inventory.zone.items import gear_of
from inventory.zone.mechanisms import Mechanism, attached, mechanisms_of, with_accessories
from rules.trade import Piece
from rules.zone.body import stat_modifier
from rules.zone.terms import Stat


def price_modifier(figure: ZoneFigure) -> int:
    return stat_modifier(figure.body.stat(Stat.CHARM).total)


def _thing(thing: Mechanism) -> Piece:
    condition = Fraction(1) if thing.left is None else Fraction(thing.left, thing.gear.resource)
    return Piece(name_of(thing.spec), thing.spec.get("cost", 0), condition=condition)


def pieces(viewer: Viewer, item: Item) -> list[Piece]:
    gear = gear_of(item.spec)
    found = [_thing(Mechanism(item, gear))]
    for accessory, spec in attached(item).items():
        found.append(_thing(Mechanism(item, gear_of(spec), accessory.value)))
    for barrel in mechanisms_of(item, with_accessories(item, gear)):
        if barrel.ammunition and barrel.rounds:
            found.append(Piece(name_of(barrel.ammunition), barrel.ammunition.get("cost", 0), barrel.rounds))
    return found
