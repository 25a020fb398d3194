"""What things are worth in Horror."""

from dataclasses import replace

from campaigns.memory import remembered_as_is
from campaigns.viewer import Viewer
from characters.horror.figure import HorrorFigure
from inventory.horror.items import gear_of, rounds_in
from inventory.models import Item
from inventory.models.catalogue import name_of
from inventory.selectors import on_offer
from rules.horror.gear import Gear, Kind
from rules.trade import Piece


def price_modifier(figure: HorrorFigure) -> int:
    return figure.body_for(gm=False).price_modifier()


@remembered_as_is
def _rounds_by_cost(viewer: Viewer) -> list[tuple[Gear, Piece]]:
    specs = sorted(on_offer(viewer, kind=Kind.AMMUNITION), key=lambda spec: spec.get("cost", 0))
    return [(gear_of(spec), Piece(name_of(spec), spec.get("cost", 0))) for spec in specs]


def pieces(viewer: Viewer, item: Item) -> list[Piece]:
    """A weapon does not remember which rounds it holds, so they count as the cheapest that fit."""
    found = [Piece(item.name, item.spec.get("cost", 0))]
    if rounds := rounds_in(item):
        takes = gear_of(item.spec).takes
        if cheapest := next((piece for gear, piece in _rounds_by_cost(viewer) if takes(gear)), None):
            found.append(replace(cheapest, count=rounds))
    return found
