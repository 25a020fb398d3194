"""What the map, travel and encounters take from Horror."""

from campaigns.engine import Act
from characters.horror.figure import HorrorFigure
from characters.horror.models import HorrorFoe
from inventory.loot import new_loot
from inventory.models import Find, Place
from inventory.models.catalogue import Spec
from rules.dice import Dice
from rules.encounters import Encounter, EncounterWhy, weighted
from world.horror.models import HorrorEncounter, HorrorVehicle
from world.map.forms import HazardForm

VEHICLES = HorrorVehicle
ENCOUNTERS = HorrorEncounter
HAZARDS: dict[str, type[HazardForm]] = {}
TOP_THREAT = 5


def roll_kind(dice: Dice) -> tuple[Encounter, Spec | None]:
    rows = list(HorrorEncounter.objects.order_by("key"))
    if not rows:
        return Encounter.NOTHING, None
    row = rows[weighted([row.weight for row in rows], dice, EncounterWhy.ENCOUNTER)]
    return Encounter(row.kind), row.spec()


def threat_of(foe: HorrorFoe) -> int:
    return max(1, min(TOP_THREAT, foe.shock))


def is_person(foe: HorrorFoe) -> bool:
    return not foe.attack_damage


def lay_out(act: Act, body: HorrorFigure, threat: int) -> None:
    """Horror rolls no finds: a body has what it carried, and whatever the GM adds."""
    loot = new_loot(act, body, body=body.pk)
    for position, item in enumerate((item for item in body.items if not item.natural), 1):
        item.container, item.place = loot.container, Place.CARRIED
        item.save()
        Find.objects.create(loot=loot, position=position, item=item)
