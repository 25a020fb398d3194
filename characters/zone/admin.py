from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from campaigns.words import Text, listed
from characters.zone.growth import in_words as requirement_in_words
from characters.zone.models import ZoneCreature, ZoneMutation, ZonePerk, ZoneReputation, ZoneTrait
from characters.zone.models.tables import Gift
from inventory.catalogue_admin import NAMES, CatalogueAdmin, group, in_words
from rules.zone.terms import Stat

_STATS = [stat.value for stat in Stat]


@admin.register(ZoneTrait)
class ZoneTraitAdmin(CatalogueAdmin):
    list_display = ["title", in_words(ZoneTrait, "modifiers"), "needs"]
    fieldsets = [group(None, *NAMES, "modifiers"), group(_("Needs"), "at_least", "at_most")]

    @admin.display(description=_("Needs"))
    def needs(self, gift: Gift) -> Text:
        return listed([requirement_in_words(need) for need in gift.requirements])


@admin.register(ZonePerk)
class ZonePerkAdmin(ZoneTraitAdmin):
    list_display = [*ZoneTraitAdmin.list_display, "granted_only"]
    list_filter = ["granted_only"]
    fieldsets = [*ZoneTraitAdmin.fieldsets, group(_("From quests and books"), "granted_only", "books")]


@admin.register(ZoneReputation)
class ZoneReputationAdmin(CatalogueAdmin):
    list_display = ["title", "lowest"]
    actions = []  # no two bands begin at one number, so a copy or a common value would be refused


@admin.register(ZoneMutation)
class ZoneMutationAdmin(CatalogueAdmin):
    list_display = ["title", in_words(ZoneMutation, "modifiers")]


@admin.register(ZoneCreature)
class ZoneCreatureAdmin(CatalogueAdmin):
    list_display = ["title", "kind", "threat", "health", "skill_level", "attack_damage", "xp"]
    list_filter = ["kind", "threat"]
    fieldsets = [
        group(None, "kind", *NAMES, "picture", ("threat", "xp"), ("health", "skill_level")),
        group(_("Stats"), *zip(_STATS[::2], _STATS[1::2], strict=True), "modifiers", "sees_unlit"),
        group(
            _("Attack"),
            ("attack_ru", "attack_en"),
            ("attack_damage", "attack_against"),
            ("attack_ranged", "attack_range"),
            ("attack_mental", "attack_radiation"),
            "attack_effects",
        ),
        group(_("Equipment"), "gear"),
    ]
