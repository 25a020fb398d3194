"""What one item in play keeps in its state: rounds, spent resource and attached accessories."""

from dataclasses import dataclass
from typing import Any

from inventory.models import Item
from inventory.models.catalogue import Spec
from inventory.zone.items import gear_of
from rules.zone import accessories
from rules.zone.gear import Accessory, Gear


@dataclass(frozen=True)
class Mechanism:
    """An item, or the weapon under its barrel: each has its own magazine and its own resource."""

    item: Item
    gear: Gear
    part: str = ""  # the accessory, when this is not the item itself

    @property
    def spec(self) -> Spec:
        if not self.part:
            return self.item.spec
        return attached(self.item).get(Accessory(self.part)) or self.item.spec["underbarrel"]

    @property
    def state(self) -> dict[str, Any]:
        return self.item.state.get("parts", {}).get(self.part, {}) if self.part else self.item.state

    def note(self, **values: Any) -> None:
        """It is written with the item's next save."""
        if self.part:
            values = {"parts": {**self.item.state.get("parts", {}), self.part: self.state | values}}
        self.item.state = self.item.state | values

    def update(self, **values: Any) -> None:
        self.note(**values)
        self.item.save()

    @property
    def rounds(self) -> int | None:
        """None when it needs no ammunition."""
        return self.state.get("rounds", 0) if self.gear.has_magazine else None

    @property
    def ammunition(self) -> Spec | None:
        """What it holds, or last held."""
        return self.state.get("ammunition") if self.gear.has_magazine else None

    @property
    def left(self) -> int | None:
        """Its resource; None when it never wears."""
        return max(0, self.gear.resource - self.state.get("spent", 0)) if self.gear.resource else None

    @property
    def is_worn_down(self) -> bool:
        return self.left is not None and self.left < self.gear.resource

    def change_resource(self, by: int) -> None:
        if self.left is not None:
            self.update(spent=min(self.gear.resource, max(0, self.gear.resource - self.left - by)))


def attached(item: Item) -> dict[Accessory, Spec]:
    """The accessories that can be taken off again, in the book's order."""
    specs = item.state.get("attached")
    return {accessory: specs[accessory] for accessory in Accessory if accessory in specs} if specs else {}


def with_accessories(item: Item, gear: Gear) -> Gear:
    return accessories.fitted(gear, map(gear_of, attached(item).values())) if gear.is_weapon else gear


def mechanisms_of(item: Item, gear: Gear) -> list[Mechanism]:
    """The item itself, then its underbarrel weapon if it has one."""
    found = [Mechanism(item, gear)]
    if accessory := accessories.underbarrel_on(gear):
        spec = attached(item).get(accessory) or item.spec.get("underbarrel")
        if spec and spec["attaches_as"] == accessory:
            found.append(Mechanism(item, accessories.slung_under(gear, gear_of(spec)), accessory.value))
    return found
