"""A session of Zone ends with experience."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent
from campaigns.forms.base import LARGEST
from characters.zone.actions.growth import award_deed
from story.sessions.game import SessionsGame


class ZoneSessions(SessionsGame):
    system = "zone"
    award_title = _("Experience")

    def award_fields(self) -> dict[str, forms.Field]:
        hint = _("On top of what checks, fights and quests have already brought.")
        return {
            "amount": forms.IntegerField(
                label=_("XP for each"), min_value=0, max_value=LARGEST, required=False, help_text=hint
            )
        }

    def award(self, intent: Intent, character_ids: list[str], answers: dict[str, Any]) -> None:
        award_deed(intent, character_ids=character_ids, xp=answers["amount"])
