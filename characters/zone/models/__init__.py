from characters.zone.models import shapes
from characters.zone.models.drift import ZoneDrift
from characters.zone.models.mutations import ZoneMutation
from characters.zone.models.sheet import ZoneBleeding, ZoneDraft, ZoneSheet, ZoneVitals, ZoneWound
from characters.zone.models.tables import ZoneCreature, ZonePerk, ZoneReputation, ZoneTrait
from characters.zone.models.tally import Counted, ZoneTally

__all__ = [
    "Counted",
    "ZoneBleeding",
    "ZoneCreature",
    "ZoneDraft",
    "ZoneDrift",
    "ZoneMutation",
    "ZonePerk",
    "ZoneReputation",
    "ZoneSheet",
    "ZoneTally",
    "ZoneTrait",
    "ZoneVitals",
    "ZoneWound",
    "shapes",
]
