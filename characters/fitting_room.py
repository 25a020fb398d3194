"""An item's figures beside what it would change. Nothing is tried on again until the wearer changes."""

import json
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple, Self

from django.utils.translation import get_language

from campaigns.viewer import Viewer
from characters.figure import Figure
from characters.game import game_of
from characters.trying import Shift, try_on
from inventory.models import Carrying, Item
from inventory.models.catalogue import Spec
from inventory.selectors import rules_for

WEARERS_KEPT = 128
Facts = tuple[list[Shift], str]


def _as_tried(item: Item) -> bytes:
    """A digest, without the counters of a thing in use: rounds change nothing, and wear shows in the body."""
    state = {k: v for k, v in item.state.items() if item.place == Carrying.CARRIED or type(v) is not int}
    return sha256(json.dumps(item.as_row() | {"state": state}).encode()).digest()


@lru_cache(maxsize=WEARERS_KEPT)
def _tried(language: str, build: str, *items: bytes) -> dict[tuple[bytes, bool], Facts]:
    return {}


class OnShelf(NamedTuple):
    """A thing for sale in creation's shop."""

    item: Item  # one pack, unsaved
    price: int
    fits: bool  # a weapon that the buyer has

    @classmethod
    def of(cls, spec: Spec, price: int, fits: bool) -> Self:
        return cls(Item(id=spec["key"], spec=spec, quantity=spec.get("pack", 1)), price, fits)


class FittingRoom:
    """For one page."""

    def __init__(self, viewer: Viewer, figure: Figure) -> None:
        self._viewer, self._figure, self._own = viewer, figure, figure.of_each_item(_as_tried)
        build = repr(game_of(viewer).build_of(viewer, figure))
        self._tried = _tried(get_language(), build, *self._own.values())

    def facts(self, item: Item, buying: bool) -> Facts:
        """What it would change, and those of its figures that this leaves unsaid."""
        key = self._own.get(item.pk) or _as_tried(item), buying
        if key not in self._tried:
            self._tried[key] = self._try(item, buying)
        return self._tried[key]

    def _try(self, item: Item, buying: bool) -> Facts:
        viewer, rules = self._viewer, rules_for(self._viewer.campaign.system)
        then = try_on(self._figure, item, viewer.campaign.system, buying=buying)
        shifts = game_of(viewer).shifts(viewer, self._figure, then, item) if then else []
        gear = then.gear.get(item.pk) if then and any(shift.is_modified for shift in shifts) else None
        said = rules.describe(gear.modifiers) if gear else ()
        unsaid = " · ".join(fact for fact in rules.summary(item.spec) if fact not in said)
        return [shift._replace(label=str(shift.label)) for shift in shifts], unsaid
