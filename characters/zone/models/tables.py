"""Zone's traits, perks, reputation bands and bestiary, which admins curate."""

from typing import Any, ClassVar

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.words import Text, choices, word
from characters.models.bestiary import Equipped
from inventory.fields import NumbersField, number
from inventory.models import CatalogueRow
from inventory.zone.models import ZoneEffect, ZoneItem
from inventory.zone.modifiers import modifier_choices
from rules.zone import growth
from rules.zone.gear import CreatureKind
from rules.zone.growth import PERKS_OPEN_AT
from rules.zone.terms import Protection, Skill, Stat, target


def requirement_choices() -> list[tuple[str, Text]]:
    """Radiation resistance is left out: a met requirement would give it away."""
    ratings: list[Stat | Skill] = [*(stat for stat in Stat if stat is not Stat.RESISTANCE), *Skill]
    own = [(growth.LEVEL, _("Level")), (growth.REPUTATION, _("Reputation"))]
    return [*own, *((target(what), word(what)) for what in ratings)]


def _stat(stat: Stat) -> Any:
    return number(word(stat), 10, 1, default=5)


class Gift(CatalogueRow):
    """A trait or a perk."""

    kind: ClassVar[str]  # of the condition that it becomes

    modifiers = NumbersField(_("Modifiers"), options=modifier_choices)
    at_least = NumbersField(_("Needs at least"), options=requirement_choices)
    at_most = NumbersField(_("Needs at most"), options=requirement_choices)

    class Meta(CatalogueRow.Meta):
        abstract = True

    def clean(self) -> None:
        super().clean()
        for key, label in requirement_choices():
            if key in self.at_most and self.at_most[key] < self.at_least.get(key, self.at_most[key]):
                raise ValidationError(
                    {"at_most": _("%(what)s: nobody can meet both limits.") % {"what": label}}
                )

    @property
    def requirements(self) -> list[growth.Requirement]:
        return growth.requirements(self.at_least, self.at_most)


class ZoneTrait(Gift):
    system = "zone"
    kind = "trait"
    starter_file = "zone/data/traits.toml"
    section = "traits"
    for_players = models.Q()

    class Meta(CatalogueRow.Meta):
        verbose_name = _("Zone trait")
        verbose_name_plural = _("Zone traits")


class ZonePerk(Gift):
    system = "zone"
    kind = "perk"
    starter_file = "zone/data/perks.toml"
    section = "perks"
    for_players = models.Q(granted_only=False)

    granted_only = models.BooleanField(
        _("From quests and books"), default=False, help_text=_("It cannot be chosen with a new level.")
    )
    books = models.ManyToManyField(
        ZoneItem, verbose_name=_("Books that give it"), blank=True, limit_choices_to={"reading_xp__gt": 0}
    )

    class Meta(CatalogueRow.Meta):
        verbose_name = _("Zone perk")
        verbose_name_plural = _("Zone perks")

    def clean(self) -> None:
        super().clean()
        if any(self.at_least.get(target(skill), PERKS_OPEN_AT) < PERKS_OPEN_AT for skill in Skill):
            raise ValidationError({"at_least": _("A skill's perks open at 25: ask for 25 or more.")})


class ZoneReputation(CatalogueRow):
    system = "zone"
    starter_file = "zone/data/reputations.toml"

    lowest = number(
        _("From reputation"), 10**9, -(10**9), unique=True, help_text=_("It holds up to the next band.")
    )

    class Meta(CatalogueRow.Meta):
        ordering = ["lowest"]
        verbose_name = _("Zone reputation band")
        verbose_name_plural = _("Zone reputation bands")


class ZoneCreature(Equipped):
    system = "zone"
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
    attack_range = number(_("Range, cells"), 10_000, help_text=_("With 0 it is never too far."))
    attack_against = models.CharField(
        _("Protection that it meets"),
        max_length=12,
        blank=True,
        choices=choices(p for p in Protection if p not in (Protection.MENTAL, Protection.RADIATION)),
        help_text=_("When empty: from bullets if it is ranged, else from tearing."),
    )
    attack_mental = number(_("Mental damage with a hit"), 10_000)
    attack_radiation = number(_("Radiation with a hit"), 10_000)
    attack_effects = models.ManyToManyField(ZoneEffect, verbose_name=_("Effects of a hit"), blank=True)
    gear = NumbersField(_("Gear and quantities"), options=ZoneItem.named_keys)

    class Meta(CatalogueRow.Meta):
        verbose_name = _("Zone creature")
        verbose_name_plural = _("Zone bestiary")
