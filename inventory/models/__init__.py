from campaigns.games import game_modules
from inventory.models.catalogue import CatalogueRow, FormerName, StarterMark
from inventory.models.items import Container, Item, OwnItem, Place
from inventory.models.loot import Find, Loot

__all__ = [
    "CatalogueRow",
    "Container",
    "Find",
    "FormerName",
    "Item",
    "Loot",
    "OwnItem",
    "Place",
    "StarterMark",
]

game_modules("inventory", "models")
