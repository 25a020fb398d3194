from django.contrib import admin

from inventory.catalogue_admin import CatalogueAdmin, in_words
from world.map.admin import EncounterAdmin, VehicleAdmin
from world.zone.models import ZoneAnomaly, ZoneEncounter, ZoneVehicle

admin.site.register(ZoneEncounter, EncounterAdmin)
admin.site.register(ZoneVehicle, VehicleAdmin)


@admin.register(ZoneAnomaly)
class ZoneAnomalyAdmin(CatalogueAdmin):
    list_display = ["title", "harm", "category", "always_lethal", in_words(ZoneAnomaly, "effects")]
    list_filter = ["harm", "category", "always_lethal"]
