from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from campaigns.words import duration, word
from inventory.catalogue_admin import NAMES, CatalogueAdmin, group, in_words
from inventory.zone.items import summary
from inventory.zone.models import ZoneEffect, ZoneItem
from rules.zone.accessories import UNDERBARRELS
from rules.zone.gear import Accessory, Kind
from rules.zone.terms import Protection

_FIRED = (Kind.WEAPON, Kind.AMMUNITION)
_WORN = (Kind.ARMOUR, Kind.GEAR, Kind.ARTEFACT)
_TAKEN = (Kind.MEDICINE, Kind.FOOD, Kind.ARTEFACT)
_PROTECTIONS = [f"protection_{kind}" for kind in Protection]


@admin.register(ZoneItem)
class ZoneItemAdmin(CatalogueAdmin):
    list_display = ["title", "kind", "quality", "cost", "gear_points", "figures"]
    list_filter = ["kind", "quality", ("gear_points", admin.EmptyFieldListFilter), "skill"]
    fieldsets = [
        group(
            None, "kind", *NAMES, "picture", ("quality", "cost"), "gear_points", "pack", "size", "resource"
        ),
        group(_("Attaches to a weapon as"), "attaches_as", kind=[Kind.GEAR]),
        group(_("Calibre"), "calibre", kind=[*_FIRED, Kind.COMPONENTS], attaches_as=UNDERBARRELS),
        group(_("Damage"), "damage", "blast_radius", "features", kind=_FIRED, attaches_as=UNDERBARRELS),
        group(word(Kind.AMMUNITION), "buckshot", kind=[Kind.AMMUNITION]),
        group(
            _("Weapons"),
            ("capacity", "range"),
            "skill",
            "blunt",
            "accessories",
            "guided_at",
            "converts_to",
            "shot_damage",
            kind=[Kind.WEAPON],
            attaches_as=[*UNDERBARRELS, Accessory.EXTENDED_MAGAZINE],
        ),
        group(
            _("Protection"), "worn_on", *zip(_PROTECTIONS[::2], _PROTECTIONS[1::2], strict=True), kind=_WORN
        ),
        group(_("Modifiers"), "modifiers", kind=[*_WORN, Kind.WEAPON, Kind.TOOLS, Kind.PDA, Kind.MISC]),
        group(
            _("When used"),
            ("heals", "stops_bleeding"),
            ("removes_radiation", "restores_mental"),
            kind=_TAKEN,
        ),
        group(_("Effects"), "effects", kind=[*_TAKEN, *_FIRED], attaches_as=UNDERBARRELS),
        group(_("Upkeep"), "parts_kit", "fuel", "repairs", kind=[Kind.TOOLS, Kind.COMPONENTS]),
        group(_("Communication"), "gives_comms", kind=[Kind.PDA, Kind.GEAR]),
        group(_("Light"), "light_radius", kind=[*_WORN, Kind.WEAPON, Kind.TOOLS, Kind.PDA, Kind.MISC]),
        group(
            _("Detector"), ("detects_anomalies", "detects_radiation"), kind=[Kind.TOOLS, Kind.PDA, Kind.GEAR]
        ),
        group(_("Book"), "reading_xp", kind=[Kind.MISC]),
        group(
            _("Artefacts"),
            "emission",
            "emission_unknown",
            "absorbs",
            ("unidentified_ru", "unidentified_en"),
            kind=[Kind.ARTEFACT, Kind.MISC],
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
