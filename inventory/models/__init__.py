from campaigns.games import discover
from inventory.models.catalogue import CatalogueRow, FormerName, StarterMark
from inventory.models.items import Carrying, Container, Item, OwnItem
from inventory.models.loot import Find, Loot

__all__ = [
    "Carrying",
    "CatalogueRow",
    "Container",
    "Find",
    "FormerName",
    "Item",
    "Loot",
    "OwnItem",
    "StarterMark",
]

discover("inventory", "models")
