"""Sharing out points, and the GM's free entry."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.words import choices, word
from characters.doubts import ANYWAY, DoubtingForm
from characters.forms.sheet import owner_field, whose
from characters.horror.drafts import Step
from characters.horror.figure import HorrorFigure
from rules.horror import creation
from rules.horror.terms import BRANCHES, SKILLS_OF, Skill, Stat
from rules.trade import MOST_MONEY


def _stat_fields() -> dict[str, forms.Field]:
    return {
        stat.value: forms.IntegerField(label=word(stat), min_value=1, max_value=creation.TOP_STAT, initial=5)
        for stat in Stat
    }


def _skill_field(skill: Skill, least: int, initial: int) -> forms.Field:
    return forms.IntegerField(
        label=word(skill), min_value=least, max_value=creation.TOP_SKILL, initial=initial
    )


class StatsForm(forms.Form):
    def __init__(self, figure: HorrorFigure, points: int, data: Any) -> None:
        stats = figure.sheet.stats
        shared = figure.character.horror_draft.reached > Step.STATS
        super().__init__(data, initial=stats if shared else creation.even_stats(points))
        self.fields = _stat_fields()


class SkillsForm(DoubtingForm):
    def __init__(self, figure: HorrorFigure, data: Any) -> None:
        super().__init__(data)
        self.settings, self.points = figure.settings, figure.character.horror_draft.skill_points or 0
        self.fields[ANYWAY].label = _("Go on, and give them up")
        self.skills = [skill for skill in Skill if creation.can_buy(skill, figure.settings)]
        for skill in self.skills:
            start = creation.start_of(skill, figure.settings)
            self.fields[skill.value] = _skill_field(skill, start, max(start, figure.sheet.skills[skill]))
        for skill, branches in BRANCHES.items():
            self.fields[f"{skill}_branch"] = forms.ChoiceField(
                label=_("Specialisation"),
                choices=[("", "—"), *choices(branches)],
                initial=figure.sheet.branches.get(skill),
                required=False,
            )

    def clean(self) -> None:
        if self.errors or self.cleaned_data[ANYWAY]:
            return
        bought = self.arguments()["skills"]
        left = self.points - creation.points_spent(
            creation.starting_skills(self.settings) | bought, self.settings
        )
        steps = [level + 1 for level in bought.values() if level < creation.TOP_SKILL]
        if any(creation.price_of(step, self.settings) <= left for step in steps):
            self.add_error(
                ANYWAY, _("Points not yet spent: %(left)s. They cannot be spent in play.") % {"left": left}
            )

    def groups(self) -> list[tuple[Stat, list[tuple[forms.BoundField, forms.BoundField | None]]]]:
        rows = {s: (self[s.value], self[f"{s}_branch"] if s in BRANCHES else None) for s in self.skills}
        return [(stat, [rows[s] for s in skills]) for stat, skills in SKILLS_OF.items() if skills[0] in rows]

    def arguments(self) -> dict[str, Any]:
        return {
            "skills": {skill.value: self.cleaned_data[skill] for skill in self.skills},
            "branches": {skill.value: self.cleaned_data[f"{skill}_branch"] for skill in BRANCHES},
        }


class EnterForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=80)

    def __init__(self, viewer: Viewer, data: Any) -> None:
        super().__init__(data)
        self.fields |= {"owner": owner_field(viewer), **_stat_fields()}
        self.fields["cash"] = forms.IntegerField(
            label=_("Money"), min_value=0, max_value=MOST_MONEY, initial=0
        )
        for skill in Skill:
            self.fields[skill.value] = _skill_field(skill, 0, creation.start_of(skill, viewer.settings))

    def arguments(self) -> dict[str, Any]:
        data = self.cleaned_data
        return {
            "name": data["name"],
            **whose(data["owner"]),
            "cash": data["cash"],
            "stats": {stat.value: data[stat] for stat in Stat},
            "skills": {skill.value: data[skill] for skill in Skill},
            "branches": {},
        }
