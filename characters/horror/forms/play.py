"""A player's forms: checks, medicines and advances."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from campaigns.forms import RollForm
from campaigns.viewer import Viewer
from campaigns.words import Text, counted, listed, phrase, signed
from characters import turns
from characters.doubts import DoubtingForm
from characters.horror.figure import HorrorFigure
from characters.horror.models import HorrorAbility
from characters.horror.selectors import ABILITY, ways_to_raise
from characters.selectors import figures
from inventory.horror.modifiers import describe, rating_name
from inventory.selectors import to_choose_from
from rules.explain import Common, Explained, Part
from rules.horror import growth
from rules.horror.checks import odds_of
from rules.horror.gear import Kind
from rules.horror.terms import STAT_OF, Skill, Stat

SITUATIONS = range(-30, 31, 10)
BANK, RAISE, LEARN = "bank", "raise", "learn"


@dataclass(frozen=True)
class Card:
    """One option of horror/pick.html."""

    value: str
    title: object
    facts: Text = ""
    about: Text = ""


def cards_of(rows: QuerySet[Any], figure: HorrorFigure, kind: str = "", prefix: str = "") -> list[Card]:
    """Rows with modifiers, less those that the character already has as conditions of this kind."""
    had = [condition.spec.get("key", "") for condition in figure.conditions_of(kind)]
    return [
        Card(prefix + row.key, row, " · ".join(describe(row.modifiers)), row.description)
        for row in rows.exclude(key__in=had)
    ]


class PickForm(forms.Form):
    """One card out of several titled groups."""

    key = forms.ChoiceField(error_messages={"required": _("Choose one.")})

    def offer(self, *groups: tuple[Text, list[Card]]) -> None:
        self.groups = [(title, cards) for title, cards in groups if cards]
        field: Any = self.fields["key"]
        field.choices = [(card.value, card.title) for _title, cards in groups for card in cards]


class CheckForm(RollForm):
    situation = forms.TypedChoiceField(
        label=_("Situation, and the chance with it"), coerce=int, initial=0, widget=forms.RadioSelect
    )

    def __init__(self, viewer: Viewer, data: Any, chance: Explained) -> None:
        super().__init__(viewer, data)
        totals = {step: odds_of(chance.plus(Part(Common.SITUATION, step))).total for step in SITUATIONS}
        self.set_choices(
            "situation", [(step, f"{signed(step)} → {total}%") for step, total in totals.items()]
        )


class DoseForm(DoubtingForm):
    item = forms.ChoiceField(label=_("With what"), widget=forms.RadioSelect)
    target = forms.ChoiceField(label=_("Patient"), widget=forms.RadioSelect)

    def __init__(self, viewer: Viewer, data: Any, healer: HorrorFigure) -> None:
        medicines = healer.items_of(Kind.MEDICINE)
        super().__init__(data, initial={"target": healer.pk, "item": medicines[0].pk if medicines else ""})
        others = figures(viewer, turns.current().at_hand(viewer).exclude(pk=healer.pk))
        patients = [healer, *(other for other in others if not other.character.is_dead)]
        fields: Any = self.fields
        fields["target"].choices = [(f.pk, listed([f, *f.visible_signs()[:1]], " · ")) for f in patients]
        fields["item"].choices = [(item.pk, counted(item.name, item.quantity)) for item in medicines]
        if not medicines:
            fields["item"].help_text = _("There is no medicine in the pack.")


def _raises(figure: HorrorFigure, skill: Skill) -> list[Card]:
    level, stats = figure.sheet.skills[skill], figure.sheet.stats
    roll: list[Text] = [phrase(_("d%(sides)s"), sides=growth.advance_die(level))]
    roll += [signed(adjustment)] if (adjustment := growth.intellect_adjustment(stats[Stat.INTELLECT])) else []
    halved = (
        _("Halved: the skill is above its stat") if growth.is_halved(level, stats[STAT_OF[skill]]) else ""
    )
    return [
        Card(f"{RAISE}:{what}", listed([rating_name(what), level], " "), listed(roll, " "), halved)
        for what in ways_to_raise(figure, skill)
    ]


class AdvanceForm(PickForm, RollForm):
    def __init__(self, viewer: Viewer, data: Any, figure: HorrorFigure, skill: Skill) -> None:
        own = _raises(figure, skill)
        super().__init__(viewer, data, initial={"key": own[0].value if len(own) == 1 else None})
        del self.fields["hidden"]
        about = _("With the next one it buys an ability, or a roll for any other skill.")
        groups: list[tuple[Text, list[Card]]] = [("", [*own, Card(f"{BANK}:", _("Bank it"), about=about)])]
        if figure.growth.banked:
            others = [card for other in Skill if other is not skill for card in _raises(figure, other)]
            groups += [
                (
                    _("With a banked advance: an ability"),
                    cards_of(to_choose_from(viewer, HorrorAbility), figure, ABILITY, f"{LEARN}:"),
                ),
                (_("With a banked advance: another skill"), others),
            ]
        self.offer(*groups)
