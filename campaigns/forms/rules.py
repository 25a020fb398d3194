"""The settings of one rule."""

from typing import Any

from django import forms

from campaigns.rulebook import Rule


class RuleForm(forms.Form):
    def __init__(self, rule: Rule, settings: Any, data: Any = None) -> None:
        super().__init__(
            data, initial={option.name: getattr(settings, option.name) for option in rule.options}
        )
        self.fields = {option.name: option.field() for option in rule.options}
