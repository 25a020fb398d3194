"""Admin pages for each game's vehicles and encounters."""

from inventory.catalogue_admin import CatalogueAdmin


class VehicleAdmin(CatalogueAdmin):
    list_display = ["title", "road_speed", "rough_speed"]


class EncounterAdmin(CatalogueAdmin):
    list_display = ["title", "kind", "weight"]
    list_filter = ["kind"]
