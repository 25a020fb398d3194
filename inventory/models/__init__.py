from campaigns.games import discover
from inventory.models.catalogue import CatalogueRow, FormerName, StarterMark
from inventory.models.items import Carrying, Container, Item
from inventory.models.loot import Find, Loot
from inventory.models.own import OwnItem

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
