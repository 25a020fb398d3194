from world.zone.models.anomalies import ZoneAnomaly

__all__ = ["ZoneAnomaly"]
