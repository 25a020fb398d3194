from campaigns.games import game_modules
from world.models.factions import Faction
from world.models.places import Location, Marker, Place, Road, Territory

__all__ = ["Faction", "Location", "Marker", "Place", "Road", "Territory"]

game_modules("world", "models")
