"""Writing in Markdown, and choosing a part of the journal."""

from datetime import date
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils.translation import gettext_lazy as _

from campaigns.forms.talk import check_later_lines
from campaigns.selectors.journal_filters import STRETCHES, Sort
from campaigns.selectors.members import member_names
from campaigns.viewer import Viewer
from campaigns.words import explain_error
from campaigns.writing import chat_commands, markdown
from rules.errors import RuleError

LONGEST = 30_000
MOST_ROLLS = 20


class MarkdownField(forms.CharField):
    def __init__(self, longest: int = LONGEST, **options: Any) -> None:
        super().__init__(label=_("Text"), max_length=longest, widget=forms.Textarea({"rows": 12}), **options)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        """No `maxlength`: the browser would silently cut off a long pasted text."""
        return {}

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class TextForm(forms.Form):
    text = MarkdownField(required=False)


class DraftForm(TextForm):
    hidden = forms.BooleanField(required=False)
    speaker_id = forms.CharField(required=False, max_length=16)


class PostForm(forms.Form):
    is_roll: markdown.IsRoll = staticmethod(markdown.is_roll)

    text = MarkdownField(
        help_text=_(
            "**bold**, *italic*, > quote. [[2d6+3]] rolls dice; [[Name]] links to a place, person or item."
        )
    )

    def without_command(self, order: chat_commands.Order) -> str:
        """The text of a post that begins with this command."""
        reason = _("%(command)s does not work here, so nothing was sent. Use the line above the journal.")
        raise forms.ValidationError(reason % {"command": order.typed})

    def clean_text(self) -> str:
        text = self.cleaned_data["text"]
        if order := chat_commands.order_in(text):
            text = self.without_command(order)
        check_later_lines(text)
        rolls = markdown.rolls_in(text, self.is_roll)
        if len(rolls) > MOST_ROLLS:
            raise forms.ValidationError(_("A post holds at most %(most)s rolls.") % {"most": MOST_ROLLS})
        for roll in rolls:
            order = chat_commands.order_in(roll)
            if order and order.command is not chat_commands.Command.ROLL:
                reason = _("Whoever reads a post sees its rolls. Make this one above the journal.")
                raise forms.ValidationError(f"[[{roll}]]: {reason}")
            try:
                markdown.dice_and_label(roll)
            except RuleError as error:
                raise forms.ValidationError(f"[[{roll}]]: {explain_error(error)}") from error
        return text


def _day(label: Any) -> forms.DateField:
    limits = [MinValueValidator(date(2000, 1, 1)), MaxValueValidator(date(2999, 1, 1))]
    return forms.DateField(
        label=label, required=False, validators=limits, widget=forms.DateInput({"type": "date"})
    )


class SiftForm(forms.Form):
    sort = forms.ChoiceField(
        label=_("Show"),
        required=False,
        choices=[("", _("Everything")), *Sort.choices],
        widget=forms.RadioSelect,
    )
    session = forms.Field()
    words = forms.CharField(label=_("With the words"), required=False, max_length=200)
    author = forms.Field()
    since = _day(_("From the day"))
    until = _day(_("To the day"))

    def __init__(self, viewer: Viewer, data: Any) -> None:
        super().__init__(data, auto_id="sift-%s")
        if stretches := STRETCHES.last(viewer):
            choices = [("", _("All sessions")), *((each.key, each.name) for each in stretches)]
            self.fields["session"] = forms.ChoiceField(label=_("Session"), choices=choices, required=False)
        else:
            del self.fields["session"]
        self.fields["author"] = forms.TypedChoiceField(
            label=_("Author"),
            choices=[("", _("Anyone")), *member_names(viewer).items()],
            coerce=int,
            empty_value=None,
            required=False,
        )
