"""What of Zone goes into an export."""

from archives.game import ArchivesGame
from archives.zone.character import RULES, settle_in
from campaigns.engine import Act
from characters.models import Character


class ZoneArchives(ArchivesGame):
    system = "zone"
    character_rows = RULES

    def settle_in(self, act: Act, character: Character, later_by: int) -> None:
        settle_in(act, character, later_by)
