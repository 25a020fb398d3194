"""What of Horror goes into an export."""

from archives.game import ArchivesGame
from archives.horror.character import RULES, settle_in
from campaigns.engine import Act
from characters.horror.models import HorrorAbility, HorrorBodyPart, HorrorFoe, HorrorSymptom, HorrorTraumaKind
from characters.models import Character
from inventory.horror.models import HorrorItem
from world.horror.models import HorrorEncounter, HorrorVehicle


class HorrorArchives(ArchivesGame):
    system = "horror"
    catalogues = (
        HorrorItem,
        HorrorAbility,
        HorrorBodyPart,
        HorrorFoe,
        HorrorSymptom,
        HorrorTraumaKind,
        HorrorEncounter,
        HorrorVehicle,
    )
    character_rows = RULES

    def settle_in(self, act: Act, character: Character, later_by: int) -> None:
        settle_in(act, character, later_by)
