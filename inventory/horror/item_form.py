"""Which of a Horror item's columns matter for each kind. The form folds the others away."""

from rules.horror.gear import Kind

_OWN = {
    Kind.WEAPON: ("damage", "sharp", "branch", "range", "calibre", "capacity"),
    Kind.EXPLOSIVE: ("damage", "sharp", "blast_radius"),
    Kind.AMMUNITION: ("calibre", "pack"),
    Kind.MEDICINE: ("sedative", "heals", "stops_bleeding"),
    Kind.CLOTHING: ("modifiers",),
    Kind.TOOL: ("modifiers", "light_radius"),
}
COLUMNS = {kind: ("weight", "cost", *_OWN.get(kind, ())) for kind in Kind}
