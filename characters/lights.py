"""A thing that sheds light, as its bearer has it."""

from dataclasses import dataclass

from inventory.models import Carrying, Item


@dataclass(frozen=True)
class Glow:
    radius: int  # in cells
    built_in: bool  # to a weapon or a garment, with a switch of its own; any other shines whenever it is out


@dataclass(frozen=True)
class CarriedLight:
    item: Item
    glow: Glow

    @property
    def is_out(self) -> bool:
        return self.item.place != Carrying.CARRIED

    @property
    def lit(self) -> bool:
        return self.is_out and (not self.glow.built_in or self.item.state.get("lit", False))
