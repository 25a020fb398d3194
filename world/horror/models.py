"""Horror's transport, and its own table of random encounters."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.words import choices
from rules.encounters import Encounter
from world.models.travel import EncounterRow, Vehicle


class HorrorVehicle(Vehicle):
    starter_file = "horror/data/vehicles.toml"

    class Meta(Vehicle.Meta):
        verbose_name = _("Horror vehicle")
        verbose_name_plural = _("Horror vehicles")


class HorrorEncounter(EncounterRow):
    starter_file = "horror/data/encounters.toml"

    kind = models.CharField(_("Kind"), max_length=12, choices=choices(Encounter))

    class Meta(EncounterRow.Meta):
        verbose_name = _("Horror encounter")
        verbose_name_plural = _("Horror encounters")
