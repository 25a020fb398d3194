from campaigns.games import game_modules
from world.models.atlas import Atlas
from world.models.factions import Faction
from world.models.places import Location, Marker, Place, Road, Territory
from world.models.travel import Journey, Meeting
from world.notes.models import Note

__all__ = [
    "Atlas",
    "Faction",
    "Journey",
    "Location",
    "Marker",
    "Meeting",
    "Note",
    "Place",
    "Road",
    "Territory",
]

game_modules("world", "models")
