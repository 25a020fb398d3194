"""Forms for awards, levels, perks and unknown skills."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.words import choices, word
from characters.selectors import party_of
from characters.zone.figure import ZoneFigure
from characters.zone.growth import has
from characters.zone.models import ZonePerk, ZoneTrait
from inventory.zone.modifiers import describe
from rules.zone import growth
from rules.zone.deeds import DEED_XP
from rules.zone.terms import Skill

MOST = 1_000_000
NO_PERK = "-"


class AwardForm(forms.Form):
    deed = forms.ChoiceField(
        label=_("For what (Table 4)"),
        required=False,
        choices=lambda: [
            *((deed.value, f"{word(deed)}: {low}–{high}") for deed, (low, high) in DEED_XP.items()),
            ("", _("Something else")),
        ],
    )
    xp = forms.IntegerField(label=_("XP for each"), min_value=0, max_value=MOST, required=False)
    reputation = forms.IntegerField(
        label=_("Reputation, + or −"), min_value=-MOST, max_value=MOST, required=False
    )
    note = forms.CharField(label=_("A word for the journal"), max_length=200, required=False)

    def __init__(self, viewer: Viewer, data: Any, chosen: str = "") -> None:
        party = [(character.pk, str(character)) for character in party_of(viewer).order_by("name")]
        everyone = [pk for pk, _name in party]
        super().__init__(data, initial={"who": [chosen] if chosen in everyone else everyone, "deed": "quest"})
        self.fields["who"] = forms.MultipleChoiceField(
            label=_("Who gets it"),
            choices=party,
            widget=forms.CheckboxSelectMultiple,
            error_messages={"required": _("Choose at least one character.")},
        )
        self.order_fields(["who"])


class LevelUpForm(forms.Form):
    level = forms.IntegerField(widget=forms.HiddenInput)
    perk = forms.CharField(max_length=60, required=False)

    def __init__(self, data: Any, figure: ZoneFigure, *, has_choice: bool) -> None:
        super().__init__(data, initial={"level": figure.sheet.level_taken + 1})
        self.fields["perk"].required = has_choice
        self.fields["perk"].error_messages["required"] = _(
            "This level also gives a perk. Choose one, or choose to go without."
        )
        self.sheet = figure.sheet
        self.skills = [skill for skill in Skill if skill in self.sheet.skills]
        for skill in self.skills:
            self.fields[skill.value] = forms.IntegerField(
                label=word(skill), min_value=0, max_value=growth.TOP_SKILL, required=False
            )

    def clean_perk(self) -> str:
        return "" if self.cleaned_data["perk"] == NO_PERK else self.cleaned_data["perk"]

    def skill_rows(self) -> list[dict[str, Any]]:
        """Focus skills first."""
        skills, focus = self.sheet.skills, self.sheet.focus
        return [
            {
                "field": self[skill.value],
                "value": skills[skill],
                "room": growth.room_in(skill, skills, focus),
                "focus": skill in focus,
            }
            for skill in sorted(self.skills, key=lambda skill: skill not in focus)
        ]

    def points(self) -> dict[str, int]:
        return {skill.value: self.cleaned_data[skill] or 0 for skill in self.skills}


class GrantForm(forms.Form):
    def __init__(self, data: Any, figure: ZoneFigure) -> None:
        super().__init__(data)
        groups = {
            _("From quests and books"): ZonePerk.objects.filter(granted_only=True),
            _("Perks"): ZonePerk.objects.filter(granted_only=False),
            _("Traits"): ZoneTrait.objects.all(),
        }
        options: dict[Any, Any] = {
            title: {
                f"{gift.kind}:{gift.key}": " · ".join([str(gift), *describe(gift.modifiers)])
                for gift in gifts
                if not has(figure, gift)
            }
            for title, gifts in groups.items()
        }
        self.fields["gift"] = forms.ChoiceField(label=_("Perk or trait"), choices={"": "", **options})


class UnknownSkillsForm(forms.Form):
    unknown = forms.MultipleChoiceField(
        label=_("Not yet known"), choices=choices(Skill), required=False, widget=forms.CheckboxSelectMultiple
    )
