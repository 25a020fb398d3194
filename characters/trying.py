"""What an item would change, before it is worn, taken in hand or bought. Nothing here is saved."""

from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

from campaigns.words import Text
from characters.figure import Figure
from inventory.models import Carrying, Item
from inventory.selectors import rules_for
from rules.explain import Source


class Shift(NamedTuple):
    label: Text
    before: object
    after: object
    gain: int  # above zero for the better, below for the worse
    is_modified: bool = False  # by the gear's modifiers, unlike damage or load


def touched(before: Sequence[Source], after: Sequence[Source]) -> set[str]:
    """The keys of the modifiers that come or go."""
    differing = (s for s in (*before, *after) if s.modifiers and not (s in before and s in after))
    return {key for source in differing for key in source.modifiers}


def _moved(item: Item, place: str, quantity: int) -> Item:
    moved = copy(item)
    moved.place, moved.quantity = place, quantity
    return moved


def _bought(figure: Figure, item: Item, system: str) -> Item:
    """One pack of it, on the buyer's stack if there is one."""
    if not rules_for(system).stacks(item.spec):
        return _moved(item, Carrying.CARRIED, 1)
    name, quantity = item.name, min(item.quantity, item.spec.get("pack") or 1)
    for stack in figure.items_among(k for k, gear in figure.gear.items() if gear.name == name):
        if stack.spec == item.spec and stack.place == Carrying.CARRIED and not stack.state:
            return _moved(stack, stack.place, stack.quantity + quantity)
    return _moved(item, Carrying.CARRIED, quantity)


def try_on(figure: Figure, item: Item, system: str, *, buying: bool) -> Figure | None:
    """The figure with the item in use. None if there is nothing to try."""
    place = next(iter(figure.places_for(item)), None)
    if item.unidentified or item.natural or not (buying or (place and item.place == Carrying.CARRIED)):
        return None
    if buying:
        item = _bought(figure, item, system)
        figure = figure.supposing([item])
    if place is None:
        return figure
    displaced = figure.displaced_by(item, place)
    away = [_moved(other, Carrying.CARRIED, other.quantity) for other in displaced]
    return figure.supposing([*away, _moved(item, place, item.quantity)])
