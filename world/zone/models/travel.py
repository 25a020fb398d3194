"""Zone's transport, and what Table 15's meetings, messages and locations turn out to be."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.words import choices
from rules.encounters import Encounter
from world.models.travel import EncounterRow, Vehicle


class ZoneVehicle(Vehicle):
    system = "zone"
    starter_file = "zone/data/vehicles.toml"

    class Meta(Vehicle.Meta):
        verbose_name = _("Zone vehicle")
        verbose_name_plural = _("Zone vehicles")


class ZoneEncounter(EncounterRow):
    system = "zone"
    starter_file = "zone/data/encounters.toml"

    kind = models.CharField(
        _("Kind"), max_length=12, choices=choices([Encounter.NEUTRAL, Encounter.MESSAGE, Encounter.LOCATION])
    )

    class Meta(EncounterRow.Meta):
        verbose_name = _("Zone encounter")
        verbose_name_plural = _("Zone encounters")
