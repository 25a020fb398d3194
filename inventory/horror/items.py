"""From a Horror item's spec to what the rules and the pages need."""

from decimal import Decimal

from django.utils.formats import number_format
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from campaigns.memory import once_a_spec
from campaigns.words import duration, signed, with_dice
from campaigns.words.amounts import in_cells
from inventory.horror.modifiers import describe
from inventory.models import Item
from inventory.models.catalogue import UNIDENTIFIED, Spec, name_of
from rules.horror.gear import Gear, Kind, usual_branch
from rules.horror.terms import Branch
from rules.scenes.light import ELECTRIC_TORCH

_STACKING = {Kind.AMMUNITION, Kind.EXPLOSIVE, Kind.MEDICINE, Kind.MISC}


def stacks(spec: Spec) -> bool:
    return spec["kind"] in _STACKING


@once_a_spec()
def gear_of(spec: Spec) -> Gear:
    return Gear(
        name=name_of(spec),
        kind=Kind(spec["kind"]),
        weight=Decimal(spec.get("weight", 0)),
        damage=spec.get("damage", ""),
        sharp=spec.get("sharp", False),
        branch=Branch(spec.get("branch") or usual_branch(has_calibre="calibre" in spec)),
        range=spec.get("range", 0),
        calibre=spec.get("calibre", ""),
        capacity=spec.get("capacity", 0),
        blast_radius=spec.get("blast_radius", 0),
        sedative=spec.get("sedative", 0),
        heals=spec.get("heals", 0),
        stops_bleeding=spec.get("stops_bleeding", False),
        modifiers=spec.get("modifiers", {}),
    )


def light_radius(spec: Spec) -> int:
    """Copies of the starter torch that are older than the column shine too."""
    return spec.get("light_radius", ELECTRIC_TORCH if spec.get("key") == "torch" else 0)


def rounds_in(weapon: Item) -> int:
    return weapon.state.get("rounds", 0)


def set_rounds(weapon: Item, rounds: int) -> None:
    weapon.state = {**weapon.state, "rounds": rounds}
    weapon.save()


def kilograms(weight: Decimal | int) -> str:
    return _("%(weight)s kg") % {"weight": number_format(Decimal(weight).normalize())}


@once_a_spec(get_language)
def summary(spec: Spec) -> list[str]:
    if UNIDENTIFIED in spec:
        return []
    gear = gear_of(spec)
    facts = [
        gear.damage and f"{_('Damage')} {with_dice(gear.damage)}",
        gear.sharp and _("Sharp"),
        gear.calibre and _("Calibre %(calibre)s") % {"calibre": gear.calibre},
        gear.capacity and _("Holds %(rounds)s") % {"rounds": gear.capacity},
        gear.range and _("Range %(cells)s") % {"cells": gear.range},
        gear.blast_radius and _("Radius %(cells)s") % {"cells": gear.blast_radius},
        light_radius(spec) and f"{_('Light')}: {in_cells(light_radius(spec))}",
        gear.sedative and f"{_('Stress')} {signed(gear.sedative)}",
        gear.heals and f"{_('Health')} {signed(gear.heals)}",
        gear.stops_bleeding and _("Stops bleeding"),
        *describe(gear.modifiers),
        gear.modifiers and spec.get("seconds") and duration(spec["seconds"]),
        gear.weight and kilograms(gear.weight),
    ]
    return [str(fact) for fact in facts if fact]
