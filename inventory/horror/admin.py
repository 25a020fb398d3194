from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from inventory.catalogue_admin import NAMES, CatalogueAdmin, group, in_words
from inventory.horror.models import HorrorItem
from rules.horror.gear import Kind


@admin.register(HorrorItem)
class HorrorItemAdmin(CatalogueAdmin):
    list_display = [
        "title",
        "kind",
        "weight",
        "cost",
        "damage",
        in_words(HorrorItem, "modifiers"),
        "starting",
    ]
    list_filter = ["kind", "starting"]
    fieldsets = [
        group(None, *NAMES, "picture", "kind", "weight", "cost", "pack", "starting", "modifiers"),
        group(_("Damage"), "damage", "sharp", "blast_radius", kind=[Kind.WEAPON, Kind.EXPLOSIVE]),
        group(_("Weapons"), "branch", "range", "capacity", kind=[Kind.WEAPON]),
        group(_("Ammunition"), "calibre", kind=[Kind.WEAPON, Kind.AMMUNITION]),
        group(_("Light"), "light_radius", kind=[Kind.TOOL, Kind.MISC, Kind.CLOTHING, Kind.WEAPON]),
        group(_("Medicines"), "sedative", "heals", "stops_bleeding", "seconds", kind=[Kind.MEDICINE]),
    ]
