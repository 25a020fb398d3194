"""The line under the journal: a message or a roll, perhaps after a `/command`."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.actions import talk
from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.forms.named_rolls import roll_named
from campaigns.selectors.members import member_names, members_for
from campaigns.viewer import GM_ROLES, Viewer
from campaigns.words import explain_error
from campaigns.writing import chat_commands
from campaigns.writing.chat_commands import Command
from rules import expressions
from rules.errors import RuleError

TO_GM = "gm"


def unknown_command(typed: str) -> forms.ValidationError:
    text = _(
        "There is no command %(command)s, so nothing was sent. "
        "Try /w gm or /w Name to whisper, /r to roll, /gr to roll for the GM, or /me."
    )
    return forms.ValidationError(text % {"command": typed})


def check_later_lines(text: str) -> None:
    """A secret cannot be a part of a message that others read."""
    for line in text.splitlines()[1:]:
        order = chat_commands.order_in(line)
        if order and order.command not in (None, Command.ROLL, Command.EMOTE):
            reason = _("%(command)s works only at the very start. Send that part by itself.")
            raise forms.ValidationError(reason % {"command": order.typed})


def whispered(viewer: Viewer, text: str) -> tuple[str, str]:
    """Whom the text after `/w` names, as a choice of `TalkForm.to`, and the words for them."""
    members = members_for(viewer)
    names = [(str(member.user), str(member.user_id)) for member in members]
    found, rest = chat_commands.addressees(
        text, [*names, *((name, TO_GM) for name in chat_commands.GM_NAMES)]
    )
    if TO_GM in found:  # a GM may well be called "GM"
        found -= {str(member.user_id) for member in members if member.role in GM_ROLES}
    if len(found) > 1:
        raise forms.ValidationError(_("That name fits several people. Choose one in the list."))
    if not found:
        others = [str(member.user) for member in members if member.user_id != viewer.user.pk]
        reason = _("Whisper to whom? Begin with one of these: %(names)s.")
        raise forms.ValidationError(reason % {"names": ", ".join([TO_GM, *others])})
    return found.pop(), rest


def _dice_and_label(text: str) -> tuple[str, str]:
    try:
        return expressions.split_label(text)
    except RuleError as error:
        dice, *label = text.split(maxsplit=1) or [""]
        with suppress(RuleError):
            return expressions.split_label(" ".join([chat_commands.other_layout(dice), *label]))
        raise forms.ValidationError(str(explain_error(error))) from error


class TalkForm(forms.Form):
    """Text that is nothing but dice is rolled; `# why` may follow it."""

    text = forms.CharField(
        label=_("Message or roll"),
        max_length=4000,
        widget=forms.TextInput({"placeholder": _("Message, or 2d6+3"), "autocomplete": "off"}),
    )
    to = forms.ChoiceField(label=_("Who sees it"), required=False)
    speaker_id = forms.SlugField(required=False, max_length=16)  # see journal/voices.html

    def __init__(self, viewer: Viewer, data: Any = None) -> None:
        super().__init__(data, auto_id="talk-%s")  # a dialog over the page may have a "text" of its own
        self.viewer = viewer
        others = [(key, name) for key, name in member_names(viewer).items() if key != viewer.user.pk]
        self.fields["to"] = forms.ChoiceField(
            label=self.fields["to"].label,
            required=False,
            choices=[
                ("", _("To all")),
                (TO_GM, _("Hidden: GM only")),
                *((key, _("Whisper to %(name)s") % {"name": name}) for key, name in others),
            ],
        )

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            try:
                self._read(self.cleaned_data["text"])
            except forms.ValidationError as error:
                self.add_error("text", error)
        return self.cleaned_data

    def _address(self, to: str) -> None:
        if self.cleaned_data["to"] not in ("", to):
            raise forms.ValidationError(_("The command and “Who sees it” name different readers. Keep one."))
        self.cleaned_data["to"] = to

    def _read(self, text: str) -> None:
        data, order = self.cleaned_data, chat_commands.order_in(text)
        if order and order.command in (Command.WHISPER, Command.TO_GM):
            is_named = order.command is Command.WHISPER
            to, text = whispered(self.viewer, order.rest) if is_named else (TO_GM, order.rest)
            self._address(to)
            order = chat_commands.order_in(text)
        check_later_lines(text)
        command, text = (order.command, order.rest) if order else (None, text)
        if order and command in (None, Command.WHISPER, Command.TO_GM):
            raise unknown_command(order.typed)
        if command in (Command.GM_ROLL, Command.BLIND_ROLL):
            self._address(TO_GM)
        elif command is Command.SELF_ROLL:
            self._address(str(self.viewer.user.pk))
        may_name = command in (*chat_commands.ROLLS, Command.TABLE)
        if may_name and (named := roll_named(self.viewer, text, required=command is Command.TABLE)):
            data["named"] = named
        elif command in chat_commands.ROLLS or (command is None and chat_commands.looks_like_dice(text)):
            data["expression"], data["comment"] = _dice_and_label(text)
        elif not text:
            raise forms.ValidationError(_("Type the message after the command."))
        doer = "*" if data["speaker_id"] else f"* {self.viewer.user}"
        data["text"] = f"{doer} {text}" if command is Command.EMOTE else text
        data["blind"] = command is Command.BLIND_ROLL

    def send(self, intent: Intent) -> Done[Any]:
        data = self.cleaned_data
        intent = replace(intent, hidden=data["to"] == TO_GM)
        whisper_to = int(data["to"]) if data["to"].isdigit() else None
        if named := data.get("named"):
            return named(intent, whisper_to=whisper_to, blind=data["blind"])
        if "expression" in data:
            roll = {name: data[name] for name in ("expression", "comment", "blind")}
            return talk.roll(intent, whisper_to=whisper_to, **roll)
        return talk.say(intent, text=data["text"], whisper_to=whisper_to, speaker_id=data["speaker_id"])
