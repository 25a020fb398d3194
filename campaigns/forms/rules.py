"""The settings of one rule, and the house rules."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms.posts import MarkdownField
from campaigns.rulebook import Rule


class RuleForm(forms.Form):
    def __init__(self, rule: Rule, settings: Any, data: Any = None) -> None:
        super().__init__(
            data, initial={option.name: getattr(settings, option.name) for option in rule.options}
        )
        self.fields = {option.name: option.field() for option in rule.options}


class OwnRulesForm(forms.Form):
    text = MarkdownField(required=False, help_text=_("Markdown and [[links]] work here, as in a note."))
