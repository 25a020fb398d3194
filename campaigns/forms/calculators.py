"""A calculator's form, drawn from its declared inputs."""

from collections.abc import Iterable, Iterator
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.engine.table_dice import TableDice
from campaigns.forms.base import FacesField
from campaigns.words import choices, explain_error, word
from rules.calculators import Answer, Calculator
from rules.dice import RandomDice
from rules.inputs import (
    LARGEST_AMOUNT,
    REQUIRED,
    Choice,
    Flag,
    Group,
    Input,
    InputError,
    Measure,
    Number,
    Several,
)


def _field(asked: Input) -> forms.Field:
    required = asked.default is REQUIRED
    common: dict[str, Any] = {
        "label": word(asked.label),
        "required": required,
        "initial": None if required else asked.default,
    }
    match asked:
        case Number():
            blank = {"placeholder": _("optional")} if asked.default is None else {}
            widget = forms.NumberInput(blank)
            return forms.IntegerField(min_value=asked.low, max_value=asked.high, widget=widget, **common)
        case Measure():
            return forms.DecimalField(min_value=0, max_value=LARGEST_AMOUNT, decimal_places=3, **common)
        case Flag():
            return forms.BooleanField(**common)
        case Several():
            boxes = forms.CheckboxSelectMultiple
            return forms.MultipleChoiceField(choices=choices(asked.options), widget=boxes, **common)
        case Choice():
            rolled = [("", _("By the dice"))] if asked.default is None else []
            return forms.TypedChoiceField(
                choices=[*rolled, *choices(asked.options)], empty_value=None, **common
            )
    return forms.CharField(**common)


def _fields(inputs: Iterable[Input], prefix: str = "") -> Iterator[tuple[str, forms.Field]]:
    for asked in inputs:
        if isinstance(asked, Group):
            yield from _fields(asked.inputs, f"{prefix}{asked.name}.")
        else:
            yield prefix + asked.name, _field(asked)


class CalculatorForm(forms.Form):
    def __init__(self, calculator: Calculator, data: Any = None) -> None:
        super().__init__(data)
        self.calculator = calculator
        self.fields = dict(_fields(calculator.inputs))
        if calculator.rolls:
            self.fields["dice"] = FacesField.optional(max_length=5000)

    def answer(self, settings: Any) -> Answer | None:
        """None when the form is not filled in rightly; its errors then say why."""
        if not self.is_valid():
            return None
        dice = TableDice(RandomDice(), self.cleaned_data.get("dice", ()), {})
        try:
            return self.calculator.answer(self._given(self.calculator.inputs), settings, dice)
        except InputError as error:
            self.add_error(error.path, str(explain_error(error)))
            return None

    def _given(self, inputs: Iterable[Input], prefix: str = "") -> dict[str, Any]:
        return {
            asked.name: self._given(asked.inputs, f"{prefix}{asked.name}.")
            if isinstance(asked, Group)
            else self.cleaned_data[prefix + asked.name]
            for asked in inputs
        }
