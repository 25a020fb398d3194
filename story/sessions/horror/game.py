"""Horror has no experience. What the GM gives by hand is a Sanity skill."""

from copy import deepcopy
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent
from characters.horror.actions.growth import award
from characters.horror.forms.gm import AwardForm
from story.sessions.game import SessionsGame


class HorrorSessions(SessionsGame):
    system = "horror"
    award_title = _("What they have learnt")

    def award_fields(self) -> dict[str, forms.Field]:
        hint = _("There is no XP in this game: the other skills grow by critical successes.")
        return {
            "skill": deepcopy(AwardForm.base_fields["skill"]),
            "amount": forms.IntegerField(
                label=_("Gain"), min_value=0, max_value=100, required=False, help_text=hint
            ),
        }

    def award(self, intent: Intent, character_ids: list[str], answers: dict[str, Any]) -> None:
        award(intent, character_ids=character_ids, skill=answers["skill"], points=answers["amount"])
