"""What the world's panels on other apps' pages ask for as they are rendered."""

from typing import Any

from campaigns.memory import remembered
from campaigns.viewer import Viewer
from characters.models import Character
from world.encounters.forms import KINDS
from world.encounters.selectors import waiting
from world.factions.selectors import standings
from world.map.selectors import visible_place
from world.selectors.places import known_locations
from world.sites.selectors import arrivals
from world.trade.money import local_money
from world.travel.selectors import journeys


def on_the_road(viewer: Viewer, fighting: bool) -> dict[str, Any]:
    """Encounters that wait for the GM, and halted journeys, which keep out of the way of a fight."""
    return {
        "meetings": waiting(viewer),
        "journeys": [] if fighting else journeys(viewer),
        "arrivals": arrivals(viewer) if viewer.is_gm and not fighting else [],
        "kinds": KINDS[1:],
    }


def whereabouts(viewer: Viewer, character: Character) -> dict[str, Any] | None:
    """None for a character who is not on the map."""
    return _whereabouts(viewer, character.pk)


@remembered
def _whereabouts(viewer: Viewer, character_id: str) -> dict[str, Any] | None:
    location = known_locations(viewer).filter(character=character_id).first()
    return {"place": visible_place(viewer, location.place)} if location else None


def sheet_standings(viewer: Viewer, character: Character) -> list[Any]:
    return [] if character.is_npc else standings(viewer, character_id=character.pk)


def sheet_holdings(character: Character) -> list[Any]:
    return local_money(character)
