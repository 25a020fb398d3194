"""What a character can attack with, and the attack that a set of choices describes."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaigns.words import as_name
from characters.zone.figure import ZoneFigure
from inventory.models import Item, Place
from inventory.zone.items import gear_of, loaded
from rules.zone import attacks
from rules.zone.attacks import Attack, Circumstance, Mode
from rules.zone.gear import Gear, Kind
from rules.zone.wounds import Limits, Severity

FISTS = "fists"


@dataclass(frozen=True)
class Weapon:
    key: str  # an item's id, or FISTS
    gear: Gear
    item: Item | None = None

    @property
    def in_hand(self) -> bool:
        return self.item is None or self.item.place == Place.WIELDED

    @property
    def rounds(self) -> int | None:
        """None for a weapon that needs no ammunition."""
        return loaded(self.item)[0] if self.item and self.gear.calibre else None

    @property
    def ammunition(self) -> Gear | None:
        spec = loaded(self.item)[1] if self.item else None
        return gear_of(spec) if spec else None


def weapons_of(figure: ZoneFigure) -> list[Weapon]:
    """Guns first, bare hands last."""
    items = sorted(figure.items_of(Kind.WEAPON), key=lambda item: figure.gear[item.pk].is_melee)
    fists = Gear(as_name(_("Bare hands")), Kind.WEAPON)
    return [*(Weapon(item.pk, figure.gear[item.pk], item) for item in items), Weapon(FISTS, fists)]


def weapon_of(figure: ZoneFigure, key: str) -> Weapon:
    for weapon in weapons_of(figure):
        if weapon.key == key:
            return weapon
    raise Http404


def plan(figure: ZoneFigure, weapon: Weapon, options: Mapping[str, Any]) -> Attack:
    """`options` are the attack form's answers; whatever is missing takes its default."""
    modes = attacks.modes(weapon.gear)
    mode = Mode(options["mode"]) if options.get("mode") in modes else modes[0]
    rounds = attacks.rounds_for(mode, figure.settings)
    return Attack(
        attacker=figure.body,
        weapon=weapon.gear,
        mode=mode,
        ammunition=weapon.ammunition,
        rounds=min(rounds, weapon.rounds or rounds),
        circumstances=frozenset(map(Circumstance, options.get("circumstances", ()))),
        modifier=options.get("situation") or 0,
        limits=Limits(
            floor=Severity(options.get("floor") or Severity.LIGHT),
            ceiling=Severity(options.get("ceiling") or Severity.CRITICAL),
            grazing=options.get("grazing", False),
        ),
    )
