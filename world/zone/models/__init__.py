from world.zone.models import shapes
from world.zone.models.anomalies import ZoneAnomaly
from world.zone.models.travel import ZoneEncounter, ZoneVehicle

__all__ = ["ZoneAnomaly", "ZoneEncounter", "ZoneVehicle", "shapes"]
