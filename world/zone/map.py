"""What the map, travel and encounters take from Zone."""

from collections import Counter

from campaigns.engine import Act
from characters.zone.actions.search import ransack
from characters.zone.figure import ZoneFigure
from characters.zone.models import ZoneCreature
from inventory.models.catalogue import Spec
from rules.dice import Dice
from rules.encounters import Encounter
from rules.zone.encounters import ENCOUNTER_BY_FACE, roll_encounter
from rules.zone.gear import CreatureKind
from world.zone.map_hazards import PlacedAnomaly, PlacedHotSpot
from world.zone.models import ZoneEncounter, ZoneVehicle

VEHICLES = ZoneVehicle
ENCOUNTERS = ZoneEncounter
HAZARDS = {form.type: form for form in (PlacedAnomaly, PlacedHotSpot)}


def roll_kind(dice: Dice) -> tuple[Encounter, Spec | None]:
    return roll_encounter(dice), None


def kind_weights() -> Counter[Encounter]:
    return Counter(ENCOUNTER_BY_FACE.values())


def threat_of(creature: ZoneCreature) -> int:
    return creature.threat


def is_person(creature: ZoneCreature) -> bool:
    return creature.kind == CreatureKind.HUMAN


def lay_out(act: Act, body: ZoneFigure, threat: int) -> None:
    """The area's threat stands for the level of a body that nobody saw alive."""
    ransack(act, body, threat)
