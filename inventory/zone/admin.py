from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from inventory.catalogue_admin import NAMES, CatalogueAdmin
from inventory.zone.models import ZoneEffect, ZoneItem
from rules.zone.terms import Protection


@admin.register(ZoneItem)
class ZoneItemAdmin(CatalogueAdmin):
    list_display = ["__str__", "kind", "quality", "cost", "gear_points"]
    list_filter = ["kind", "quality"]
    fieldsets = [
        (None, {"fields": [*NAMES, "kind", "quality", "cost", "gear_points", "pack", "size", "resource"]}),
        (
            _("Weapons"),
            {
                "fields": [
                    "damage",
                    "calibre",
                    "capacity",
                    "range",
                    "skill",
                    "blunt",
                    "buckshot",
                    "features",
                    "accessories",
                    "blast_radius",
                    "guided_at",
                    "converts_to",
                    "shot_damage",
                ]
            },
        ),
        (_("Armour"), {"fields": ["worn_on", *(f"protection_{kind}" for kind in Protection), "modifiers"]}),
        (
            _("Medicines"),
            {"fields": ["heals", "stops_bleeding", "removes_radiation", "restores_mental", "effects"]},
        ),
        (_("Kit"), {"fields": ["attaches_as", "parts_kit", "fuel", "repairs", "gives_comms"]}),
        (
            _("Artefacts"),
            {"fields": ["emission", "emission_unknown", "absorbs", "unidentified_ru", "unidentified_en"]},
        ),
    ]


admin.site.register(ZoneEffect, CatalogueAdmin)
