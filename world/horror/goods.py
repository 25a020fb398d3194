"""What things are worth in Horror."""

from campaigns.viewer import Viewer
from characters.horror.figure import HorrorFigure
from inventory.horror.items import gear_of, rounds_in
from inventory.models import Item
from inventory.models.catalogue import name_of
from inventory.selectors import on_offer
from rules.horror.gear import Kind
from rules.trade import Piece


def price_modifier(figure: HorrorFigure) -> int:
    return figure.body_for(gm=False).price_modifier()


def pieces(viewer: Viewer, item: Item) -> list[Piece]:
    """A weapon does not remember which rounds it holds, so they count as the cheapest that fit."""
    found = [Piece(item.name, item.spec.get("cost", 0))]
    if rounds := rounds_in(item):
        takes = gear_of(item.spec).takes
        fitting = [spec for spec in on_offer(viewer, kind=Kind.AMMUNITION) if takes(gear_of(spec))]
        if spec := min(fitting, key=lambda spec: spec.get("cost", 0), default=None):
            found.append(Piece(name_of(spec), spec.get("cost", 0), rounds))
    return found
