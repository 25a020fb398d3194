from characters.zone.models.mutations import ZoneMutation
from characters.zone.models.sheet import ZoneBleeding, ZoneDraft, ZoneSheet, ZoneVitals, ZoneWound
from characters.zone.models.tables import ZoneCreature, ZoneTrait

__all__ = [
    "ZoneBleeding",
    "ZoneCreature",
    "ZoneDraft",
    "ZoneMutation",
    "ZoneSheet",
    "ZoneTrait",
    "ZoneVitals",
    "ZoneWound",
]
