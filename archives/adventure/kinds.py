"""How each game table travels in an adventure. Every one is listed here, as carried or as left behind.

A carried row takes all its columns, and whatever they point at. So a new column needs nothing here, unless
it is the state of play.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext_lazy as _

from archives.tables import Row
from campaigns.words import Text


@dataclass(frozen=True)
class Kind:
    heading: Text = ""  # under which the GM picks such rows; with none, they only come with others
    named: str = "name"  # the column that names a picked row: a text, a spec, or a key of a row with a name
    part_of: tuple[str, ...] = ()  # it comes along with what these columns point at
    fresh: Mapping[str, Any] = field(default_factory=dict)  # columns that play changes, as they arrive
    travels: Callable[[Row], object] = lambda row: True
    is_picked: Callable[[Row], object] = lambda row: True


def _parts(column: str, *labels: str) -> dict[str, Kind]:
    return dict.fromkeys(labels, Kind(part_of=(column,)))


def _is_nobodys(character: Row) -> bool:
    waiting = ("active", "prepared") if character["is_npc"] else ("ready",)
    return character["status"] in waiting and character["owner_id"] is None


_HIDDEN = {"hidden": True}

CARRIED: dict[str, Kind] = {
    "story.plannote": Kind(_("Session plans"), "note_id", travels=lambda row: not row["session_id"]),
    "scenes.scene": Kind(_("Scenes")),
    **_parts("scene_id", *(f"scenes.{part}" for part in ("walls", "door", "light", "exit", "pin"))),
    **_parts("scene_id", "scenes.cache", "scenes.farside", "world.site", "story.cluespot"),
    "scenes.paint": Kind(part_of=("scene_id",), travels=lambda row: row["kind"] == "hidden"),
    "scenes.hazard": Kind(part_of=("scene_id",), fresh={"revealed": False}),
    "scenes.token": Kind(
        part_of=("scene_id",),
        fresh={"met": False, "spotted": False},
        travels=lambda row: not row["phantom_of"],
    ),
    "story.person": Kind(_("People"), fresh={"met": False, "unmasked": False}),
    "story.tie": Kind(part_of=("person_id",)),
    "story.part": Kind(part_of=("person_id", "character_id", "trader_id", "quest_id")),
    "story.clue": Kind(_("Clues")),
    "world.quest": Kind(_("Quests"), fresh={"status": "hidden", "hidden": False, "paid": False}),
    "world.note": Kind(_("Notes"), "title", fresh={"reach": "gm", "open_to_edits": False}),
    "world.notepicture": Kind(part_of=("note_id",)),
    "story.randomtable": Kind(_("Random tables"), fresh=_HIDDEN),
    "story.habitat": Kind(part_of=("place_id", "territory_id")),
    "world.place": Kind(_("Places"), fresh=_HIDDEN),
    "world.road": Kind(_("Roads"), fresh=_HIDDEN),
    "world.territory": Kind(_("Territories"), fresh=_HIDDEN),
    "world.atlas": Kind(_("Map"), "", travels=lambda row: row["tiles_id"] or row["built_in"]),
    "world.faction": Kind(_("Factions"), fresh=_HIDDEN),
    "world.trader": Kind(_("Traders"), fresh=_HIDDEN),
    "world.supply": Kind(part_of=("trader_id",)),
    "world.currency": Kind(),
    "inventory.ownitem": Kind(
        _("Own content"), "spec", fresh={"offered": False}, travels=lambda row: row["approved"]
    ),
    "characters.character": Kind(
        _("Ready characters"), travels=_is_nobodys, is_picked=lambda row: not row["is_npc"]
    ),
    **_parts("character_id", "characters.detail", "characters.condition"),
    **_parts("character_id", *(f"characters.zone{part}" for part in ("sheet", "wound", "bleeding"))),
    "characters.zonevitals": Kind(part_of=("character_id",), fresh={"last_hit_by": ""}),
    **_parts(
        "character_id",
        *(f"characters.horror{part}" for part in ("sheet", "vitals", "posture", "mind", "trauma", "growth")),
    ),
    "inventory.container": Kind(travels=lambda row: row["kind"] in ("carried", "loot")),
    **_parts("container_id", "inventory.item", "world.holding"),
    "campaigns.upload": Kind(),
}

LEFT_BEHIND: dict[str, tuple[str, ...]] = {
    "the campaign's own": (
        "campaigns.clock",
        "campaigns.houserules",
        "campaigns.ownrules",
        "archives.arrival",
    ),
    "the journal and the members' own": ("campaigns.post", "world.marker", "world.notereader"),
    "who has seen, met or found what": (
        *("scenes.openscene", "scenes.glimpse", "scenes.tried", "scenes.oversight"),
        *("story.acquaintance", "story.finding", "story.memo", "story.card", "story.thread"),
        "story.showing",
    ),
    "what is going on": (
        *("combat.fight", "combat.combatant", "combat.spent", "combat.horrorblow", "combat.horrorgrenade"),
        *("scenes.catch", "scenes.bolt", "characters.rollcall", "inventory.loot", "inventory.find"),
        *("world.journey", "world.meeting", "world.swap"),
    ),
    "a character's past": (
        *("world.location", "world.standing", "characters.zonetally", "characters.zonedrift"),
        *("characters.zonedraft", "characters.horrordraft"),
    ),
    "the group's evenings": ("story.session", "story.sessiondate", "story.attendance"),
}
