from characters.horror.models import shapes
from characters.horror.models.sheet import (
    HorrorDraft,
    HorrorGrowth,
    HorrorMind,
    HorrorPosture,
    HorrorSheet,
    HorrorTrauma,
    HorrorVitals,
    ParryOrder,
)
from characters.horror.models.tables import (
    HorrorAbility,
    HorrorBodyPart,
    HorrorFoe,
    HorrorSymptom,
    HorrorTraumaKind,
)

__all__ = [
    "HorrorAbility",
    "HorrorBodyPart",
    "HorrorDraft",
    "HorrorFoe",
    "HorrorGrowth",
    "HorrorMind",
    "HorrorPosture",
    "HorrorSheet",
    "HorrorSymptom",
    "HorrorTrauma",
    "HorrorTraumaKind",
    "HorrorVitals",
    "ParryOrder",
    "shapes",
]
