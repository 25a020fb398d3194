from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from inventory.catalogue_admin import NAMES, CatalogueAdmin
from inventory.horror.models import HorrorItem

_ARMS = ["damage", "sharp", "branch", "range", "calibre", "capacity", "blast_radius"]


@admin.register(HorrorItem)
class HorrorItemAdmin(CatalogueAdmin):
    list_display = ["__str__", "kind", "weight", "cost", "damage", "starting"]
    list_filter = ["kind", "starting"]
    fieldsets = [
        (None, {"fields": [*NAMES, "kind", "weight", "cost", "pack", "starting", "modifiers"]}),
        (_("Weapons"), {"fields": _ARMS}),
        (_("Medicines"), {"fields": ["sedative", "heals", "stops_bleeding", "seconds"]}),
    ]
