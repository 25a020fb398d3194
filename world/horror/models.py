"""Horror's transport, and its own table of random encounters."""

from typing import Literal

from django.db import models
from django.utils.translation import gettext_lazy as _
from typing_extensions import TypedDict

from campaigns.models.shapes import record
from campaigns.words import choices
from characters.horror.models import HorrorFoe
from inventory.models.shapes import spec_keys, spec_shape
from rules.encounters import Encounter
from world.models.shapes import CREATURE, HAZARD, STORY
from world.models.travel import EncounterRow, Vehicle


class HorrorVehicle(Vehicle):
    system = "horror"
    starter_file = "horror/data/vehicles.toml"

    class Meta(Vehicle.Meta):
        verbose_name = _("Horror vehicle")
        verbose_name_plural = _("Horror vehicles")


class HorrorEncounter(EncounterRow):
    system = "horror"
    starter_file = "horror/data/encounters.toml"

    kind = models.CharField(_("Kind"), max_length=12, choices=choices(Encounter))

    class Meta(EncounterRow.Meta):
        verbose_name = _("Horror encounter")
        verbose_name_plural = _("Horror encounters")


class HauntAnswers(TypedDict):
    change: int


class Haunt(TypedDict):
    type: Literal["haunt"]
    answers: HauntAnswers


HAZARD.of("horror")(lambda: Haunt)
STORY.of("horror")(lambda: record("HorrorStory", spec_keys(HorrorEncounter), total=False))
CREATURE.of("horror")(lambda: spec_shape(HorrorFoe))
