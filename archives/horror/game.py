"""What of Horror goes into an export."""

from archives.game import ArchivesGame
from archives.horror.character import RULES, settle_in
from campaigns.engine import Act
from characters.models import Character


class HorrorArchives(ArchivesGame):
    system = "horror"
    character_rows = RULES

    def settle_in(self, act: Act, character: Character, later_by: int) -> None:
        settle_in(act, character, later_by)
