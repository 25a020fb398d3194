"""A creature of the bestiary at a glance, for the GM who chooses foes."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from campaigns.words import Text, in_language
from inventory.models.catalogue import Spec


@dataclass(frozen=True)
class Briefing:
    health: int
    attacks: list[Text]  # each with its damage
    protection: list[Text]


def natural_attack(creature: Spec) -> Text:
    return in_language(creature.get("attack_ru", ""), creature.get("attack_en", "")) or _("Attack")
