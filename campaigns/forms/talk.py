"""The line under the journal: a message or a roll."""

import re
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.actions import talk
from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.selectors.members import member_names
from campaigns.viewer import Viewer
from campaigns.words import explain_error
from rules import expressions
from rules.errors import RuleError

TO_GM = "gm"
_COMMAND = re.compile(r"/(?:roll|r|бросок|б|к)\s+", re.IGNORECASE)
_DICE_ALONE = re.compile(r"[-+−\d\s]*[dдк]\s*[\d%][-+−\d\sdдк%]*", re.IGNORECASE)


class TalkForm(forms.Form):
    """Text that is nothing but dice is rolled; `# why` may follow it."""

    text = forms.CharField(
        label=_("Message or roll"),
        max_length=4000,
        widget=forms.TextInput({"placeholder": _("Message, or 2d6+3"), "autocomplete": "off"}),
    )
    to = forms.ChoiceField(label=_("Who sees it"), required=False)

    def __init__(self, viewer: Viewer, data: Any = None) -> None:
        super().__init__(data)
        others = [(key, name) for key, name in member_names(viewer).items() if key != viewer.user.pk]
        self.fields["to"] = forms.ChoiceField(
            label=self.fields["to"].label,
            required=False,
            choices=[
                ("", _("To everyone")),
                (TO_GM, _("Hidden: GM only")),
                *((key, _("Whisper to %(name)s") % {"name": name}) for key, name in others),
            ],
        )

    def clean(self) -> dict[str, Any]:
        text = self.cleaned_data.get("text", "")
        command = _COMMAND.match(text)
        dice, _mark, comment = text[command.end() if command else 0 :].partition("#")
        if command or _DICE_ALONE.fullmatch(dice):
            try:
                expressions.parse(dice)
            except RuleError as error:
                self.add_error("text", explain_error(error))
            self.cleaned_data.update(expression=dice.strip(), comment=comment.strip())
        return self.cleaned_data

    def send(self, intent: Intent) -> Done[Any]:
        data = self.cleaned_data
        intent = replace(intent, hidden=data["to"] == TO_GM)
        whisper_to = int(data["to"]) if data["to"].isdigit() else None
        if "expression" in data:
            return talk.roll(
                intent, expression=data["expression"], comment=data["comment"], whisper_to=whisper_to
            )
        return talk.say(intent, text=data["text"], whisper_to=whisper_to)
