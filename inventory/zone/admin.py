from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from campaigns.templatetags.prival import duration
from campaigns.words import word
from inventory.catalogue_admin import NAMES, CatalogueAdmin, group, in_words
from inventory.zone.items import summary
from inventory.zone.models import ZoneEffect, ZoneItem
from rules.zone.gear import Kind
from rules.zone.terms import Protection

_WORN = (Kind.ARMOUR, Kind.GEAR, Kind.ARTEFACT)
_TAKEN = (Kind.MEDICINE, Kind.FOOD, Kind.ARTEFACT)
_PROTECTIONS = [f"protection_{kind}" for kind in Protection]


@admin.register(ZoneItem)
class ZoneItemAdmin(CatalogueAdmin):
    list_display = ["title", "kind", "quality", "cost", "gear_points", "figures"]
    list_filter = ["kind", "quality", ("gear_points", admin.EmptyFieldListFilter), "skill"]
    fieldsets = [
        group(None, "kind", *NAMES, ("quality", "cost"), "gear_points", "pack", "size", "resource"),
        group(_("Damage and ammunition"), "damage", "calibre", kinds=[Kind.WEAPON, Kind.AMMUNITION]),
        group(word(Kind.AMMUNITION), "buckshot", kinds=[Kind.AMMUNITION]),
        group(
            _("Weapons"),
            ("capacity", "range"),
            "skill",
            "blunt",
            "features",
            "accessories",
            "blast_radius",
            "guided_at",
            "converts_to",
            "shot_damage",
            kinds=[Kind.WEAPON],
        ),
        group(_("Accessories"), "attaches_as", kinds=[Kind.WEAPON, Kind.GEAR]),
        group(
            _("Protection"), "worn_on", *zip(_PROTECTIONS[::2], _PROTECTIONS[1::2], strict=True), kinds=_WORN
        ),
        group(_("Modifiers"), "modifiers", kinds=[*_WORN, Kind.WEAPON, Kind.TOOLS, Kind.PDA, Kind.MISC]),
        group(
            _("When used"),
            ("heals", "stops_bleeding"),
            ("removes_radiation", "restores_mental"),
            kinds=_TAKEN,
        ),
        group(_("Effects"), "effects", kinds=[*_TAKEN, Kind.WEAPON]),
        group(_("Upkeep"), "parts_kit", "fuel", "repairs", kinds=[Kind.TOOLS, Kind.COMPONENTS]),
        group(_("Communication"), "gives_comms", kinds=[Kind.PDA, Kind.GEAR]),
        group(_("Book"), "reading_xp", kinds=[Kind.MISC]),
        group(
            _("Artefacts"),
            "emission",
            "emission_unknown",
            "absorbs",
            ("unidentified_ru", "unidentified_en"),
            kinds=[Kind.ARTEFACT, Kind.MISC],
        ),
    ]

    @admin.display(description=_("Properties"))
    def figures(self, item: ZoneItem) -> str:
        return " · ".join(summary(item.spec()))


@admin.register(ZoneEffect)
class ZoneEffectAdmin(CatalogueAdmin):
    list_display = ["title", in_words(ZoneEffect, "modifiers"), "lasts", in_words(ZoneEffect, "locations")]
    list_filter = ["incapacitates"]

    @admin.display(description=_("Lasts"), ordering="seconds")
    def lasts(self, effect: ZoneEffect) -> str:
        return duration(effect.seconds) if effect.seconds else ""
