"""From a Zone item's spec to what the rules and the pages need."""

from django.utils.translation import gettext as _

from campaigns.words import signed, word
from inventory.models import Item
from inventory.models.catalogue import Spec, name_of
from inventory.zone.models import ZoneItem
from inventory.zone.modifiers import describe
from rules.zone.gear import Accessory, Feature, Gear, Kind, WornOn
from rules.zone.terms import Protection, Skill, target

CATALOGUE = ZoneItem
_STACKING = {Kind.AMMUNITION, Kind.MEDICINE, Kind.FOOD, Kind.COMPONENTS, Kind.MONEY, Kind.MISC}
_PROTECTION_COLUMNS = {f"protection_{kind}": target(kind) for kind in Protection}


def stacks(spec: Spec) -> bool:
    return spec["kind"] in _STACKING


def gear_of(spec: Spec) -> Gear:
    modifiers = dict(spec.get("modifiers", {}))
    for column, key in _PROTECTION_COLUMNS.items():
        if column in spec:
            modifiers[key] = modifiers.get(key, 0) + spec[column]
    return Gear(
        name=name_of(spec),
        kind=Kind(spec["kind"]),
        damage=spec.get("damage", 0),
        calibre=spec.get("calibre", ""),
        capacity=spec.get("capacity", 0),
        range=spec.get("range", 0),
        skill=Skill(spec.get("skill") or (Skill.LIGHT_WEAPONS if "calibre" in spec else Skill.BLADES)),
        blunt=spec.get("blunt", False),
        buckshot=spec.get("buckshot", False),
        features=frozenset(map(Feature, spec.get("features", ()))),
        accessories=frozenset(map(Accessory, spec.get("accessories", ()))),
        worn_on=spec.get("worn_on", WornOn.BODY if spec["kind"] == Kind.ARMOUR else ""),
        modifiers=modifiers,
        heals=spec.get("heals", 0),
        stops_bleeding=spec.get("stops_bleeding", 0),
    )


def loaded(weapon: Item) -> tuple[int, Spec | None]:
    """The rounds in a weapon, and their kind."""
    return weapon.state.get("rounds", 0), weapon.state.get("ammunition")


def set_loaded(weapon: Item, rounds: int, ammunition: Spec | None) -> None:
    weapon.state = {**weapon.state, "rounds": rounds, "ammunition": ammunition}
    weapon.save()


def summary(spec: Spec) -> list[str]:
    gear, facts = gear_of(spec), []
    if gear.damage:
        facts.append(f"{_('Damage')} {gear.damage if gear.kind is Kind.WEAPON else signed(gear.damage)}")
    if gear.calibre:
        facts.append(f"{gear.calibre} × {gear.capacity}" if gear.capacity else gear.calibre)
    if gear.range:
        facts.append(_("Range %(cells)s") % {"cells": gear.range})
    if gear.buckshot:
        facts.append(_("Buckshot"))
    facts += [str(word(mark)) for mark in (*sorted(gear.features), *sorted(gear.accessories))]
    facts += describe(gear.modifiers)
    if gear.heals:
        facts.append(f"{_('Health')} {signed(gear.heals)}")
    if gear.stops_bleeding:
        facts.append(f"{_('Stops bleeding up to severity')} {gear.stops_bleeding}")
    return facts + [str(word(name_of(effect))) for effect in spec.get("effects", ())]
