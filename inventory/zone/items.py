"""From a Zone item's spec to what the rules and the pages need."""

from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _

from campaigns.memory import once_a_spec
from campaigns.words import duration, listed, signed, word
from campaigns.words.amounts import in_cells
from campaigns.zone.words import QUALITIES
from inventory.models.catalogue import UNIDENTIFIED, Spec, name_of, true_name
from inventory.zone.models import ZoneItem
from inventory.zone.modifiers import describe, describe_briefly
from rules.zone.gear import Accessory, CreatureKind, Feature, Gear, Kind, WornOn, usual_skill
from rules.zone.terms import Protection, Skill, target

_STACKING = {Kind.AMMUNITION, Kind.MEDICINE, Kind.FOOD, Kind.COMPONENTS, Kind.MONEY, Kind.MISC}
_AS_LABELLED = (
    "removes_radiation",
    "restores_mental",
    "emission",
    "absorbs",
    "reading_xp",
)
_REACHES = {
    "light_radius": gettext_lazy("Light"),
    "detects_anomalies": gettext_lazy("Detects anomalies"),
    "detects_radiation": gettext_lazy("Detects hot spots"),
}
_OF_A_CREATURE = {"mental": gettext_lazy("Mental attack"), "radiation": gettext_lazy("Radiation")}
_PROTECTION_COLUMNS = {f"protection_{kind}": target(kind) for kind in Protection}


def stacks(spec: Spec) -> bool:
    """A thing with a resource or a magazine of its own cannot share a row."""
    gear = gear_of(spec)
    if gear.is_thrown or (gear.kind is Kind.AMMUNITION and not gear.is_supply):
        return True
    return gear.kind in _STACKING and not (gear.resource or gear.attaches_as)


def _skill(spec: Spec) -> Skill:
    if "skill" in spec:
        return Skill(spec["skill"])
    return usual_skill(
        frozenset(map(Feature, spec.get("features", ()))),
        has_calibre="calibre" in spec,
        is_charge="blast_radius" in spec and "attaches_as" not in spec,
    )


@once_a_spec()
def gear_of(spec: Spec) -> Gear:
    modifiers = dict(spec.get("modifiers", {}))
    for column, key in _PROTECTION_COLUMNS.items():
        if column in spec:
            modifiers[key] = modifiers.get(key, 0) + spec[column]
    return Gear(
        name=true_name(spec),
        kind=Kind(spec["kind"]),
        damage=spec.get("damage", 0),
        calibre=spec.get("calibre", ""),
        capacity=spec.get("capacity", 0),
        range=spec.get("range", 0),
        skill=_skill(spec),
        blunt=spec.get("blunt", False),
        buckshot=spec.get("buckshot", False),
        features=frozenset(map(Feature, spec.get("features", ()))),
        accessories=frozenset(map(Accessory, spec.get("accessories", ()))),
        worn_on=spec.get("worn_on", WornOn.BODY if spec["kind"] == Kind.ARMOUR else ""),
        modifiers=modifiers,
        heals=spec.get("heals", 0),
        stops_bleeding=spec.get("stops_bleeding", 0),
        resource=1 if Feature.SINGLE_USE in spec.get("features", ()) else spec.get("resource", 0),
        blast_radius=spec.get("blast_radius", 0),
        guided_at=frozenset(map(CreatureKind, spec.get("guided_at", ()))),
        shot_damage=spec.get("shot_damage", 0),
        attaches_as=Accessory(spec["attaches_as"]) if spec.get("attaches_as") else None,
        parts_kit=spec.get("parts_kit", False),
        fuel=spec.get("fuel", 0),
        repairs=spec.get("repairs", 0),
        against=Protection(spec["against"]) if "against" in spec else None,
    )


def _workshop_facts(gear: Gear) -> list[str]:
    figures = (
        (_("Shot"), gear.shot_damage),
        (_("Blast radius"), gear.blast_radius),
        (_("Fuel"), gear.fuel and signed(gear.fuel)),
        (_("Resource"), gear.repairs and signed(gear.repairs)),
        (_("Locks on to:"), str(listed(sorted(gear.guided_at)))),
        (_("Accessory:"), gear.attaches_as and word(gear.attaches_as)),
    )
    return [f"{label} {value}" for label, value in figures if value]


def _effect_in_words(effect: Spec) -> str:
    facts = describe(effect.get("modifiers", {}))
    facts += [duration(effect["seconds"])] if effect.get("seconds") else []
    name = str(word(name_of(effect)))
    return f"{name} ({', '.join(facts)})" if facts else name


@once_a_spec(get_language)
def summary(spec: Spec) -> list[str]:
    if UNIDENTIFIED in spec:
        return []
    gear, facts = gear_of(spec), []
    if gear.damage:
        facts.append(f"{_('Damage')} {signed(gear.damage) if gear.kind is Kind.AMMUNITION else gear.damage}")
    if gear.calibre:
        facts.append(f"{gear.calibre} × {gear.capacity}" if gear.capacity else gear.calibre)
    if gear.range:
        facts.append(_("Range %(cells)s") % {"cells": gear.range})
    if gear.buckshot:
        facts.append(_("Buckshot"))
    facts += [str(word(mark)) for mark in (*sorted(gear.features), *sorted(gear.accessories))]
    facts += _workshop_facts(gear)
    facts += describe_briefly(gear.modifiers)
    if gear.heals:
        facts.append(f"{_('Health')} {signed(gear.heals)}")
    if gear.stops_bleeding:
        facts.append(f"{_('Stops bleeding up to severity')} {gear.stops_bleeding}")
    facts += [f"{label}: {in_cells(spec[key])}" for key, label in _REACHES.items() if key in spec]
    for column in _AS_LABELLED:
        if column in spec:
            facts.append(f"{getattr(ZoneItem, column).field.verbose_name}: {spec[column]}")
    facts += [f"{label} {spec[key]}" for key, label in _OF_A_CREATURE.items() if key in spec]
    return facts + [_effect_in_words(effect) for effect in spec.get("effects", ())]


@once_a_spec(get_language)
def worth(spec: Spec) -> list[str]:
    """Its class of Table 6, and its cost."""
    if UNIDENTIFIED in spec:
        return []
    figures = ((_("Quality"), dict(QUALITIES).get(spec.get("quality", 0))), (_("Cost"), spec.get("cost")))
    return [f"{label}: {value}" for label, value in figures if value]
