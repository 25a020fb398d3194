"""What fits on a weapon, and what it changes there before any attack is made."""

from collections.abc import Iterable
from dataclasses import replace

from rules.explain import Source
from rules.zone.gear import Accessory, Feature, Gear, Kind
from rules.zone.stashes import DEFAULT_SIZE
from rules.zone.terms import Bonus, Skill, target

UNDERBARRELS = {
    Accessory.UNDERBARREL_LAUNCHER: Skill.HEAVY_WEAPONS,
    Accessory.UNDERBARREL_SHOTGUN: Skill.LIGHT_WEAPONS,
    Accessory.UNDERBARREL_FLAMER: Skill.HEAVY_WEAPONS,
}
IN_MELEE = frozenset({Accessory.LIGHT_PARTS, Accessory.TORCH})
_OF_THE_MAIN_BARREL = {
    Accessory.SILENCER,
    Accessory.LONG_BARREL,
    Accessory.MUZZLE_BRAKE,
    Accessory.EXTENDED_MAGAZINE,
}
_QUICKENING = (Accessory.REFLEX_SIGHT, Accessory.LIGHT_PARTS, Accessory.LASER)


def underbarrel_on(weapon: Gear) -> Accessory | None:
    return next((accessory for accessory in UNDERBARRELS if accessory in weapon.accessories), None)


def fits(weapon: Gear, accessory: Accessory) -> bool:
    """One of each accessory, and one weapon under the barrel."""
    if not weapon.is_weapon or weapon.is_thrown or accessory in weapon.accessories:
        return False
    if weapon.is_melee and Feature.CAN_SHOOT not in weapon.features:
        return accessory in IN_MELEE
    if accessory in UNDERBARRELS:
        return underbarrel_on(weapon) is None
    return accessory is not Accessory.EXTENDED_MAGAZINE or weapon.has_magazine


def is_too_small(size: int | None, accessory: Accessory) -> bool:
    """A weapon under the barrel needs a long gun: one of the usual size for weapons, or more."""
    return accessory in UNDERBARRELS and size is not None and size < DEFAULT_SIZE[Kind.WEAPON]


def fitted(weapon: Gear, attached: Iterable[Gear]) -> Gear:
    """A magazine adds its own capacity; one that has none, or is built in, adds half of the weapon's."""
    parts = {part.attaches_as: part for part in attached if part.attaches_as}
    accessories, capacity = weapon.accessories.union(parts), weapon.capacity
    if Accessory.EXTENDED_MAGAZINE in accessories and weapon.has_magazine:
        magazine = parts.get(Accessory.EXTENDED_MAGAZINE)
        capacity += magazine.capacity if magazine and magazine.capacity else max(1, capacity // 2)
    return replace(weapon, accessories=accessories, capacity=capacity)


def slung_under(host: Gear, underbarrel: Gear) -> Gear:
    """It shares its host's sights and grips, but nothing that belongs to the main barrel."""
    assert underbarrel.attaches_as
    features = underbarrel.features
    if underbarrel.attaches_as is Accessory.UNDERBARREL_FLAMER:
        features |= {Feature.FIRE_DAMAGE}
    return replace(
        underbarrel,
        skill=UNDERBARRELS[underbarrel.attaches_as] if underbarrel.is_melee else underbarrel.skill,
        features=features,
        accessories=host.accessories - _OF_THE_MAIN_BARREL,
    )


def reaction_sources(in_hand: Iterable[Gear]) -> list[Source]:
    """The same accessory on a weapon in each hand counts once."""
    held = {accessory for weapon in in_hand for accessory in weapon.accessories}
    return [Source(accessory, {target(Bonus.REACTION): 1}) for accessory in _QUICKENING if accessory in held]
