from campaigns.games import discover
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

discover("inventory", "models")
