"""What a character can attack with, and how far its turn has gone."""

from dataclasses import dataclass

from django.http import Http404

from campaigns.memory import rows_of
from campaigns.models import Campaign
from characters.horror.figure import HorrorFigure
from combat.models import Spent
from combat.order import Order, Seat
from combat.targets import ARMS_LENGTH
from inventory.horror.items import gear_of, rounds_in
from inventory.models import Carrying, Item
from rules.explain import Explained
from rules.horror import attacks
from rules.horror.gear import FIST, Gear, Kind, is_worn_out
from rules.protocol import Effort

FISTS = "fists"
ARMS = (Kind.WEAPON, Kind.EXPLOSIVE)


@dataclass(frozen=True)
class Weapon:
    key: str  # an item's id, or FISTS
    gear: Gear
    item: Item | None = None

    @property
    def in_hand(self) -> bool:
        return self.item is None or self.item.place == Carrying.WIELDED

    @property
    def is_thrown(self) -> bool:
        return self.gear.kind is Kind.EXPLOSIVE

    @property
    def reach(self) -> int:
        """In cells; 0 is any distance."""
        return max(self.gear.range, ARMS_LENGTH) if self.gear.is_melee else self.gear.range

    @property
    def rounds(self) -> int | None:
        return rounds_in(self.item) if self.item and self.gear.is_firearm else None

    @property
    def fumbles(self) -> int:
        return self.item.state.get("fumbles", 0) if self.item else 0

    @property
    def jammed(self) -> bool:
        return self.gear.is_firearm and is_worn_out(self.fumbles)

    @property
    def may_break(self) -> bool:
        return not self.gear.is_firearm and is_worn_out(self.fumbles)

    @property
    def deed(self) -> str:
        """What a turn records of using it. Of drawing it, a turn records the bare key."""
        return f"use {self.key}"


def weapons_of(figure: HorrorFigure, most_packed: int | None = None) -> list[Weapon]:
    """Guns first, then melee weapons, explosives and the fist. The limit holds for each of these apart."""
    sorts = {
        key: (gear.kind is Kind.EXPLOSIVE, gear.kind is Kind.WEAPON and gear.is_melee)
        for key, gear in figure.gear.items()
        if gear.kind in ARMS
    }
    items = sorted(figure.shortlist(sorts, most_packed), key=lambda item: sorts[item.pk])
    return [*(Weapon(item.pk, figure.gear[item.pk], item) for item in items), Weapon(FISTS, FIST)]


def _may_break(item: Item) -> bool:
    return Weapon(item.pk, gear_of(item.spec), item).may_break


def about_to_break(figure: HorrorFigure) -> list[Weapon]:
    return [Weapon(item.pk, figure.gear[item.pk], item) for item in figure.items_where(_may_break)]


def weapon_of(figure: HorrorFigure, key: str, *, thrown: bool = False) -> Weapon:
    owned = [Weapon(key, figure.gear[key], item) for item in figure.items_among([key])]
    for weapon in [*(each for each in owned if each.gear.kind in ARMS), Weapon(FISTS, FIST)]:
        if weapon.key == key and weapon.is_thrown == thrown:
            return weapon
    raise Http404


def best_parry(figure: HorrorFigure) -> tuple[Weapon, Explained]:
    held = [weapon for weapon in weapons_of(figure) if weapon.in_hand and weapon.gear.is_melee]
    chances = [(weapon, attacks.parry_chance(figure.body, weapon.gear.branch)) for weapon in held]
    return max(chances, key=lambda pair: pair[1].total)


def deeds_of(order: Order, seat: Seat, effort: Effort) -> list[str]:
    spent = rows_of(Spent, combatant_id=seat.combatant.pk).where(round=order.round_of(seat), effort=effort)
    return [row.deed for row in sorted(spent, key=lambda row: row.earlier)]


def deeds_so_far(campaign: Campaign, figure: HorrorFigure, effort: Effort = Effort.MAJOR) -> list[str]:
    """The actions that it has taken in this turn; none outside a fight."""
    order = Order.at_a_glance(campaign, figure.pk)
    seat = order.seat_of(figure.pk) if order else None
    return deeds_of(order, seat, effort) if order and seat else []


def can_react(order: Order, seat: Seat) -> bool:
    made = len(deeds_of(order, seat, Effort.REACTION))
    return not seat.figure.is_down and made < seat.figure.settings.parries_per_round
