from campaigns.games import discover
from world.models.atlas import Atlas
from world.models.factions import Faction
from world.models.places import Location, Marker, Place, Road, Territory
from world.models.quests import Quest
from world.models.trade import Currency, Holding, Standing, Supply, Swap, Trader
from world.models.travel import Journey, Meeting
from world.notes.models import Note
from world.sites.models import Site

__all__ = [
    "Atlas",
    "Currency",
    "Faction",
    "Holding",
    "Journey",
    "Location",
    "Marker",
    "Meeting",
    "Note",
    "Place",
    "Quest",
    "Road",
    "Site",
    "Standing",
    "Supply",
    "Swap",
    "Territory",
    "Trader",
]

discover("world", "models")
