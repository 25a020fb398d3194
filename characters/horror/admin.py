from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from characters.horror.models import HorrorAbility, HorrorBodyPart, HorrorFoe, HorrorSymptom, HorrorTraumaKind
from inventory.catalogue_admin import NAMES, CatalogueAdmin, group, in_words
from rules.horror.terms import Stat

for model, columns in (
    (HorrorAbility, []),
    (HorrorSymptom, ["stage"]),
    (HorrorTraumaKind, ["shock", "seconds"]),
    (HorrorBodyPart, ["location"]),
):
    shown = ["title", *columns, in_words(model, "modifiers")]
    admin.site.register(model, CatalogueAdmin, list_display=shown, list_filter=columns[:1])


@admin.register(HorrorFoe)
class HorrorFoeAdmin(CatalogueAdmin):
    list_display = ["title", "strength", "agility", "shock", "attack_damage", in_words(HorrorFoe, "gear")]
    list_filter = ["shock", "sees_unlit"]
    fieldsets = [
        group(None, *NAMES, "picture", "shock", "health"),
        group(
            _("Stats"), tuple(stat.value for stat in Stat), "skill_level", "skills", "modifiers", "sees_unlit"
        ),
        group(
            _("Attack"), ("attack_ru", "attack_en"), "attack_damage", "attack_sharp", "attack_range", "gear"
        ),
    ]
