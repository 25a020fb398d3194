from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from rules.text import fold
from story.clues.board.actions import NOT_THERE
from story.clues.board.selectors import KINDS, Board
from story.clues.models import Memo
from world.forms import ticks


class PointForm(forms.Form):
    x = forms.IntegerField()
    y = forms.IntegerField()

    def point(self) -> list[int] | None:
        return [self.cleaned_data["x"], self.cleaned_data["y"]] if self.is_valid() else None


class HangForm(forms.Form):
    def __init__(self, data: Any, board: Board) -> None:
        """What another has hung since the dialog opened is still a valid answer."""
        super().__init__(data)
        sent = [
            hung.face for key, hung in board.cards.items() if data and key in data.getlist(hung.face.kind)
        ]
        for kind, label in KINDS.items():
            if choices := [(f.id, f.name) for f in (*board.spare.values(), *sent) if f.kind == kind]:
                errors = {"invalid_choice": _("That is no longer there.")}
                self.fields[kind] = ticks(label, choices, required=False, error_messages=errors)

    def subjects(self) -> list[str]:
        return [key for kind in self.fields for key in self.cleaned_data.get(kind, ())]

    def clean(self) -> None:
        if not self.subjects() and not self.errors:
            raise forms.ValidationError(_("Tick what to hang on the board."))


class MemoForm(forms.Form):
    text = forms.CharField(
        label=_("A guess, a question or something to remember"),
        max_length=1000,
        widget=forms.Textarea({"rows": 5, "autofocus": True}),
    )
    seen = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, data: Any, memo: Memo | None) -> None:
        super().__init__(data, initial={"text": memo.text, "seen": memo.version} if memo else {})


class TieForm(forms.Form):
    """The far end is asked for unless it was tapped."""

    def __init__(self, data: Any, board: Board, one: str, other: str, label: str) -> None:
        super().__init__(data, initial={"label": label})
        if not other:
            names = ((key, hung.face.name) for key, hung in board.cards.items() if key != one)
            self.fields["other"] = forms.ChoiceField(
                label=_("Tie it to"),
                choices=[("", "—"), *sorted(names, key=lambda pair: fold(pair[1]))],
                error_messages={"invalid_choice": NOT_THERE},
            )
        self.fields["label"] = forms.CharField(
            label=_("What ties them"),
            max_length=60,
            required=False,
            widget=forms.TextInput({"autofocus": bool(other), "autocomplete": "off"}),
        )
