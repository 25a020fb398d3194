from characters.zone.models.sheet import ZoneBleeding, ZoneDraft, ZoneSheet, ZoneVitals, ZoneWound
from characters.zone.models.tables import ZoneCreature, ZoneTrait

__all__ = ["ZoneBleeding", "ZoneCreature", "ZoneDraft", "ZoneSheet", "ZoneTrait", "ZoneVitals", "ZoneWound"]
