"""The words for random encounters, in any game."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.words import register
from rules.encounters import Encounter, EncounterWhy
from rules.scenes.hazards import FieldWhy

register(
    {
        EncounterWhy.ENCOUNTER: _("Random encounter"),
        EncounterWhy.STORY: _("Row of the table"),
        EncounterWhy.CREATURE: _("From the bestiary"),
        EncounterWhy.NUMBER: _("How many"),
        FieldWhy.LAYOUT: _("The field's layout"),
    }
)
register(
    {
        Encounter.ENEMY: pgettext_lazy("encounter", "Enemy"),
        Encounter.NEUTRAL: pgettext_lazy("encounter", "Neutral meeting"),
        Encounter.MESSAGE: pgettext_lazy("encounter", "Message"),
        Encounter.SKIRMISH: pgettext_lazy("encounter", "Skirmish"),
        Encounter.CORPSE: pgettext_lazy("encounter", "Corpse"),
        Encounter.LOCATION: pgettext_lazy("encounter", "Location"),
        Encounter.GM_CHOICE: _("GM's choice"),
        Encounter.NOTHING: pgettext_lazy("encounter", "Nothing happens"),
    }
)
