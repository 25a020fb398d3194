from campaigns.games import game_modules
from inventory.models.catalogue import CatalogueRow, StarterMark
from inventory.models.items import Container, Item, Place

__all__ = ["CatalogueRow", "Container", "Item", "Place", "StarterMark"]

game_modules("inventory", "models")
