from django.contrib import admin

from inventory.catalogue_admin import CatalogueAdmin, in_words
from world.zone.models import ZoneAnomaly


@admin.register(ZoneAnomaly)
class ZoneAnomalyAdmin(CatalogueAdmin):
    list_display = ["title", "harm", "category", "always_lethal", in_words(ZoneAnomaly, "effects")]
    list_filter = ["harm", "category", "always_lethal"]
