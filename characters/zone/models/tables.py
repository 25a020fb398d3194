"""Zone's traits and bestiary, which admins curate."""

from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.words import Text, choices, word
from inventory.fields import NumbersField, number
from inventory.models import CatalogueRow
from inventory.zone.models import ZoneItem
from inventory.zone.modifiers import modifier_choices
from rules.zone.gear import CreatureKind
from rules.zone.terms import Stat, target


def requirement_choices() -> list[tuple[str, Text]]:
    return [(target(stat), word(stat)) for stat in Stat if stat is not Stat.RESISTANCE]


def item_choices() -> list[tuple[str, str]]:
    return [(item.key, str(item)) for item in ZoneItem.objects.only("key", "name_ru", "name_en")]


def _stat(stat: Stat) -> Any:
    return number(word(stat), 10, 1, default=5)


class ZoneTrait(CatalogueRow):
    starter_file = "zone/data/traits.toml"

    modifiers = NumbersField(_("Modifiers"), options=modifier_choices)
    at_least = NumbersField(_("Needs at least"), options=requirement_choices)
    at_most = NumbersField(_("Needs at most"), options=requirement_choices)

    class Meta(CatalogueRow.Meta):
        verbose_name = _("Zone trait")
        verbose_name_plural = _("Zone traits")


class ZoneCreature(CatalogueRow):
    starter_file = "zone/data/creatures.toml"

    kind = models.CharField(
        _("Kind"), max_length=12, choices=choices(CreatureKind), default=CreatureKind.HUMAN.value
    )
    threat = number(_("Threat"), 5, 1)
    health = number(_("Health"), 100_000, 1, default=100)
    xp = number(_("XP for a kill"), 10_000, default=20)
    skill_level = number(_("Level of every skill"), 100, 1, default=25)
    strength = _stat(Stat.STRENGTH)
    agility = _stat(Stat.AGILITY)
    endurance = _stat(Stat.ENDURANCE)
    charm = _stat(Stat.CHARM)
    intellect = _stat(Stat.INTELLECT)
    perception = _stat(Stat.PERCEPTION)
    mental = _stat(Stat.MENTAL)
    resistance = _stat(Stat.RESISTANCE)
    modifiers = NumbersField(_("Hide and other modifiers"), options=modifier_choices)
    attack_ru = models.CharField(_("Natural attack in Russian"), max_length=60, blank=True)
    attack_en = models.CharField(_("Natural attack in English"), max_length=60, blank=True)
    attack_damage = number(_("Its damage"), 10_000)
    attack_ranged = models.BooleanField(_("It is ranged"), default=False)
    gear = NumbersField(_("Gear and quantities"), options=item_choices)

    class Meta(CatalogueRow.Meta):
        verbose_name = _("Zone creature")
        verbose_name_plural = _("Zone bestiary")
