"""What a character can attack with, and the attack that a set of choices describes."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaigns.words import as_name
from characters.zone.figure import ZoneFigure
from inventory.models import Carrying, Item
from inventory.zone.items import gear_of
from inventory.zone.mechanisms import Mechanism
from rules.zone import aiming, attacks
from rules.zone.attacks import Attack, Circumstance, Mode
from rules.zone.gear import Gear, Kind
from rules.zone.upkeep import can_be_repaired
from rules.zone.wounds import Limits, Severity

FISTS = "fists"
NEARLY_WORN_OUT = 10


@dataclass(frozen=True)
class Weapon:
    key: str  # an item's id, or FISTS
    gear: Gear
    item: Item | None = None
    underbarrel: Mechanism | None = None

    @property
    def in_hand(self) -> bool:
        return self.item is None or self.item.place == Carrying.WIELDED

    @property
    def main(self) -> Mechanism | None:
        return Mechanism(self.item, self.gear) if self.item else None

    @property
    def rounds(self) -> int | None:
        """None for a weapon that needs no ammunition."""
        return self.main.rounds if self.main else None

    @property
    def counts_uses(self) -> bool:
        """Whether its resource matters in this fight: fuel and charges do, wear only near its end."""
        left = self.main.left if self.main else None
        return left is not None and (left <= NEARLY_WORN_OUT or not can_be_repaired(self.gear))

    @property
    def modes(self) -> list[Mode]:
        """The usual one comes first."""
        found = attacks.modes(self.gear, underbarrel=self.underbarrel is not None)
        return found[:1] if self.item and self.item.natural else found

    def mechanism(self, mode: Mode) -> Mechanism | None:
        return self.underbarrel if mode is Mode.UNDERBARREL else self.main


def _is_weapon(item: Item) -> bool:
    return gear_of(item.spec).is_weapon


def _weapon(figure: ZoneFigure, item: Item) -> Weapon:
    return Weapon(item.pk, figure.gear[item.pk], item, *figure.mechanisms(item)[1:])


@cache
def _fists() -> Weapon:
    return Weapon(FISTS, Gear(as_name(_("Bare hands")), Kind.WEAPON))


def weapons_of(figure: ZoneFigure, most_packed: int | None = None) -> list[Weapon]:
    """Guns first, bare hands last. The limit holds for guns, melee weapons and grenades apart."""
    sorts = {key: (gear.is_thrown, gear.is_melee) for key, gear in figure.gear.items() if gear.is_weapon}
    found = [_weapon(figure, item) for item in figure.shortlist(sorts, most_packed)]
    return [*sorted(found, key=lambda weapon: weapon.gear.is_melee), _fists()]


def weapon_of(figure: ZoneFigure, key: str) -> Weapon:
    if key == FISTS:
        return _fists()
    for item in filter(_is_weapon, figure.items_among([key])):
        return _weapon(figure, item)
    raise Http404


def gear_as_used(weapon: Weapon, mode: Mode, settings: Any) -> Gear:
    source = weapon.mechanism(mode)
    return attacks.as_used(source.gear if source else weapon.gear, mode, settings)


def plan(figure: ZoneFigure, weapon: Weapon, options: Mapping[str, Any]) -> Attack:
    """`options` are the attack form's answers; whatever is missing takes its default."""
    mode = Mode(options["mode"]) if options.get("mode") in weapon.modes else weapon.modes[0]
    source, gear = weapon.mechanism(mode), gear_as_used(weapon, mode, figure.settings)
    magazine = source if gear.has_magazine else None
    rounds = attacks.rounds_for(mode, figure.settings)
    asked = aiming.circumstances_for(gear, mode)
    return Attack(
        attacker=figure.body,
        weapon=gear,
        mode=mode,
        ammunition=gear_of(magazine.ammunition) if magazine and magazine.ammunition else None,
        rounds=min(rounds, magazine.rounds) if magazine and magazine.rounds else rounds,
        circumstances=frozenset(Circumstance(c) for c in options.get("circumstances", ()) if c in asked),
        modifier=options.get("situation") or 0,
        limits=Limits(
            floor=Severity(options.get("floor") or Severity.LIGHT),
            ceiling=Severity(options.get("ceiling") or Severity.CRITICAL),
            grazing=options.get("grazing", False),
        ),
    )
