"""Horror's abilities, symptoms, traumas, wounds and foes, which admins curate."""

from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.words import choices, word
from characters.models.bestiary import Equipped
from inventory.fields import NumbersField, number
from inventory.horror.models import HorrorItem, dice_field
from inventory.horror.modifiers import modifier_choices
from inventory.models import CatalogueRow
from rules.horror.mind import STAGES, TOP_STRESS
from rules.horror.terms import Skill, Stat
from rules.horror.wounds import Location


def _modifiers() -> Any:
    return NumbersField(_("Modifiers"), options=modifier_choices)


def _stat(stat: Stat) -> Any:
    return number(word(stat), 10, 1, default=5)


class HorrorAbility(CatalogueRow):
    system = "horror"
    starter_file = "horror/data/abilities.toml"
    section = "abilities"
    for_players = models.Q()

    modifiers = _modifiers()

    class Meta(CatalogueRow.Meta):
        verbose_name = _("Horror ability")
        verbose_name_plural = _("Horror abilities")


class HorrorSymptom(CatalogueRow):
    system = "horror"
    starter_file = "horror/data/symptoms.toml"
    section = "symptoms"

    stage = number(_("Suits stages from"), STAGES, 1)
    modifiers = _modifiers()

    class Meta(CatalogueRow.Meta):
        verbose_name = _("Horror symptom")
        verbose_name_plural = _("Horror symptoms")


class HorrorTraumaKind(CatalogueRow):
    system = "horror"
    starter_file = "horror/data/traumas.toml"
    section = "traumas"

    shock = number(_("Stress lost when it is touched"), TOP_STRESS, default=1)
    modifiers = NumbersField(_("Modifiers after it is touched"), options=modifier_choices)
    seconds = number(_("Duration, seconds"), 10**9, default=3600)

    class Meta(CatalogueRow.Meta):
        verbose_name = _("Horror trauma")
        verbose_name_plural = _("Horror traumas")


class HorrorBodyPart(CatalogueRow):
    """Which checks a wound to each part hinders."""

    system = "horror"
    starter_file = "horror/data/wounds.toml"

    location = models.CharField(_("Body part"), max_length=10, choices=choices(Location), unique=True)
    modifiers = _modifiers()

    class Meta(CatalogueRow.Meta):
        verbose_name = _("Horror wound")
        verbose_name_plural = _("Horror wounds")


class HorrorFoe(Equipped):
    system = "horror"
    starter_file = "horror/data/foes.toml"

    strength = _stat(Stat.STRENGTH)
    agility = _stat(Stat.AGILITY)
    intellect = _stat(Stat.INTELLECT)
    charisma = _stat(Stat.CHARISMA)
    sanity = _stat(Stat.SANITY)
    health = number(
        _("Health"),
        100_000,
        1,
        null=True,
        blank=True,
        help_text=_("When empty: Strength × 3."),
    )
    shock = number(_("Stress lost on seeing it"), TOP_STRESS)
    skill_level = number(_("Level of every skill"), 100, default=25)
    skills = NumbersField(_("Skills at another level"), options=lambda: choices(Skill))
    modifiers = NumbersField(_("Hide and other modifiers"), options=modifier_choices)
    attack_ru = models.CharField(_("Natural attack in Russian"), max_length=60, blank=True)
    attack_en = models.CharField(_("Natural attack in English"), max_length=60, blank=True)
    attack_damage = dice_field(_("Its damage"))
    attack_sharp = models.BooleanField(_("Sharp"), default=False)
    attack_range = number(_("Range, cells"), 10_000, help_text=_("With 0 it is a melee attack."))
    gear = NumbersField(_("Gear and quantities"), options=HorrorItem.named_keys)

    class Meta(CatalogueRow.Meta):
        verbose_name = _("Horror foe")
        verbose_name_plural = _("Horror foes")
