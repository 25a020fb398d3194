"""Where a new character may start. The map sits above this app, and installs its own answers."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act
from campaigns.registry import Registry
from campaigns.viewer import Viewer
from campaigns.words import Text
from characters.models import Character


class Starts:
    def choices(self, viewer: Viewer, *, organised: bool = True) -> list[tuple[str, Text]]:
        """`organised` is whether the game's characters can belong to an organisation."""
        return []

    def settle(self, act: Act, character: Character, place_id: str, organisation: str) -> str:
        """Put the character there, objecting if it may not start there. Returns the place's name."""
        raise NotImplementedError


STARTS = Registry(Starts())


def offer(viewer: Viewer, form: forms.Form) -> None:
    """Add `start` to a form with a typed `location`, which is then needed only for somewhere else."""
    choices: list[Any] = STARTS.last.choices(viewer, organised="organisation" in form.fields)
    typed = form.fields["location"]
    if not choices:
        typed.required = False
        typed.help_text = _(
            "No starting places are on the map yet. You may leave this blank: the GM will place you."
        )
        return
    form.fields["start"] = forms.ChoiceField(
        label=_("Starting point"),
        choices=[*choices, ("", _("Somewhere else"))],
        required=False,
        widget=forms.RadioSelect,
    )
    typed.required = typed.required and not form.data.get("start")
    typed.help_text = _("Only if you start somewhere else.")
    form.order_fields(["organisation", "start", "location"])


def settled(act: Act, character: Character, values: dict[str, Any]) -> dict[str, Any]:
    """Act on the answers to such a form. Returns those that belong on the sheet."""
    values = dict(values)
    if place_id := values.pop("start", ""):
        values["location"] = STARTS.last.settle(act, character, place_id, values.get("organisation") or "")
    return values
