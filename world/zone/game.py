"""What the map, travel, encounters and trade take from Zone."""

from collections import Counter

from campaigns.engine import Act
from campaigns.viewer import Viewer
from characters.zone.actions.search import ransack
from characters.zone.figure import ZoneFigure
from characters.zone.models import ZoneCreature
from inventory.models import Item
from inventory.models.catalogue import Spec
from rules.dice import Dice
from rules.encounters import Encounter
from rules.trade import Piece
from rules.zone.encounters import ENCOUNTER_BY_FACE, roll_encounter
from rules.zone.gear import CreatureKind
from world.game import WorldGame
from world.zone import goods
from world.zone.map_hazards import PlacedAnomaly, PlacedHotSpot
from world.zone.models import ZoneEncounter, ZoneVehicle
from world.zone.rewards import ZoneGrowth


class ZoneWorld(WorldGame[ZoneFigure, ZoneCreature]):
    system = "zone"
    vehicles = ZoneVehicle
    encounters = ZoneEncounter
    hazards = (PlacedAnomaly, PlacedHotSpot)
    growth = ZoneGrowth()

    def roll_kind(self, dice: Dice) -> tuple[Encounter, Spec | None]:
        return roll_encounter(dice), None

    def kind_weights(self) -> Counter[Encounter]:
        return Counter(ENCOUNTER_BY_FACE.values())

    def threat_of(self, creature: ZoneCreature) -> int:
        return creature.threat

    def is_person(self, creature: ZoneCreature) -> bool:
        return creature.kind == CreatureKind.HUMAN

    def lay_out(self, act: Act, body: ZoneFigure, threat: int) -> None:
        """The area's threat stands for the level of a body that nobody saw alive."""
        ransack(act, body, threat)

    def price_modifier(self, figure: ZoneFigure) -> int:
        return goods.price_modifier(figure)

    def pieces(self, viewer: Viewer, item: Item) -> list[Piece]:
        return goods.pieces(viewer, item)
