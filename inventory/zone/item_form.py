"""The columns that matter for each kind of Zone item."""

from rules.zone.gear import Kind
from rules.zone.terms import Protection

_EVERY_KIND = ("quality", "cost")
_ON_USE = ("heals", "stops_bleeding", "removes_radiation", "restores_mental", "effects")
_PARTICULAR = {
    Kind.WEAPON: ("damage", "calibre", "capacity", "range", "skill", "features"),
    Kind.AMMUNITION: ("pack", "damage", "calibre", "buckshot"),
    Kind.ARMOUR: ("worn_on", *(f"protection_{kind}" for kind in Protection)),
    Kind.GEAR: ("worn_on", "modifiers", "light_radius"),
    Kind.MEDICINE: _ON_USE,
    Kind.FOOD: ("heals", "restores_mental", "effects"),
    Kind.TOOLS: ("resource", "repairs", "modifiers", "light_radius"),
    Kind.COMPONENTS: ("pack",),
    Kind.PDA: ("gives_comms", "modifiers"),
    Kind.ARTEFACT: ("modifiers", "heals", "emission", "absorbs", "unidentified_ru", "unidentified_en"),
}
COLUMNS = {kind: (*_EVERY_KIND, *_PARTICULAR.get(kind, ())) for kind in Kind}
