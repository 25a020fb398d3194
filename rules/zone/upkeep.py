"""Resource: what can be mended or refuelled, and by how much."""

from rules.zone.gear import Feature, Gear, Kind
from rules.zone.settings import Settings

_DURABLE = {Kind.WEAPON, Kind.ARMOUR, Kind.GEAR, Kind.TOOLS, Kind.PDA}


def can_be_repaired(gear: Gear) -> bool:
    """Charges and fuel are used up, not worn."""
    used_up = gear.is_supply or gear.features & {Feature.SINGLE_USE, Feature.FUELLED}
    sprays = gear.is_weapon and not gear.is_melee and not gear.calibre
    durable = gear.kind in _DURABLE or bool(gear.attaches_as)
    return bool(gear.resource) and durable and not (used_up or sprays)


def burns(gear: Gear, fuel: Gear) -> bool:
    """A fuelled thing that names a calibre takes only that fuel."""
    suits = not gear.calibre or gear.asks_for(fuel)
    return Feature.FUELLED in gear.features and bool(fuel.fuel) and suits


def repaired_by_hand(gear: Gear, success: bool, settings: Settings) -> int:
    """The change of resource after a Repair check. A share above zero is at least one point."""
    percent = settings.repair_percent if success else settings.botched_repair_percent
    points = max(1, gear.resource * percent // 100) if percent else 0
    return points if success else -points
