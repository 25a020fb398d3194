"""What Zone keeps in the world's JSON columns."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from campaigns.models.shapes import Count, Shape, one_of, record
from characters.zone.models import ZoneCreature
from inventory.models.shapes import spec_keys, spec_shape
from rules.zone.anomalies import Category
from world.models.shapes import CREATURE, GROWTH, HAZARD, STORY
from world.zone.models.anomalies import ZoneAnomaly
from world.zone.models.travel import ZoneEncounter


class AnomalyAnswers(TypedDict):
    anomaly: str
    category: Category | Literal[""]


class HotSpotAnswers(TypedDict):
    amount: Count


class HotSpot(TypedDict):
    type: Literal["hot-spot"]
    answers: HotSpotAnswers


class Growth(TypedDict, total=False):
    xp: Count
    reputation: int
    perks: list[str]


@HAZARD.of("zone")
def hazard() -> Shape:
    copy = NotRequired[spec_shape(ZoneAnomaly, "key")]
    anomaly = record("Anomaly", {"type": Literal["anomaly"], "answers": AnomalyAnswers, "spec": copy})
    return one_of("type", {"anomaly": anomaly, "hot-spot": HotSpot})


STORY.of("zone")(lambda: record("ZoneStory", spec_keys(ZoneEncounter), total=False))
CREATURE.of("zone")(lambda: spec_shape(ZoneCreature))
GROWTH.of("zone")(lambda: Growth)
