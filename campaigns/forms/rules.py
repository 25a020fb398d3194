"""The settings of one rule."""

from typing import Any

from django import forms

from campaigns.rulebook import Option, Rule


def _field(option: Option) -> forms.Field:
    if option.choices:
        return forms.TypedChoiceField(label=option.label, choices=list(option.choices), coerce=int)
    if option.span:
        return forms.IntegerField(label=option.label, min_value=option.span[0], max_value=option.span[1])
    return forms.BooleanField(label=option.label, required=False)


class RuleForm(forms.Form):
    def __init__(self, rule: Rule, settings: Any, data: Any = None) -> None:
        super().__init__(
            data, initial={option.name: getattr(settings, option.name) for option in rule.options}
        )
        self.fields = {option.name: _field(option) for option in rule.options}
