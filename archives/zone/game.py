"""What of Zone goes into an export."""

from archives.game import ArchivesGame
from archives.zone.character import RULES, settle_in
from campaigns.engine import Act
from characters.models import Character
from characters.zone.models import ZoneCreature, ZoneMutation, ZonePerk, ZoneReputation, ZoneTrait
from inventory.zone.models import ZoneEffect, ZoneItem
from world.zone.models import ZoneAnomaly, ZoneEncounter, ZoneVehicle


class ZoneArchives(ArchivesGame):
    system = "zone"
    catalogues = (
        ZoneEffect,
        ZoneItem,
        ZoneCreature,
        ZoneMutation,
        ZonePerk,
        ZoneReputation,
        ZoneTrait,
        ZoneAnomaly,
        ZoneEncounter,
        ZoneVehicle,
    )
    character_rows = RULES

    def settle_in(self, act: Act, character: Character, later_by: int) -> None:
        settle_in(act, character, later_by)
