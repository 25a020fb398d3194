"""What the chat rolls by name instead of by dice, such as a random table."""

from collections.abc import Callable, Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from campaigns.engine.perform import Done
from campaigns.registry import Registry
from campaigns.viewer import Viewer
from campaigns.writing.chat_commands import begins_with_dice
from rules.text import name_key

Roll = Callable[..., Done[Any]]  # an action that takes an intent, `whisper_to` and `blind`
NAMED_ROLLS = Registry[Callable[[Viewer], Iterable[tuple[str, Roll]]]]()
MOST_LISTED = 12


def roll_named(viewer: Viewer, text: str, *, required: bool) -> Roll | None:
    """By its whole name, or by the first words of only one."""
    if begins_with_dice(text) and not required:
        return None
    typed, known = name_key(text.strip("[] ")), [each for source in NAMED_ROLLS for each in source(viewer)]
    whole = [each for each in known if name_key(each[0]) == typed][:1]
    found = whole or [each for each in known if name_key(each[0]).startswith(f"{typed} ")]
    if len(found) == 1:
        return found[0][1]
    if found or (required and known):
        names = ", ".join(name for name, _roll in (found or known)[:MOST_LISTED])
        raise forms.ValidationError(_("Which table? Name one of these: %(names)s.") % {"names": names})
    if required:
        raise forms.ValidationError(_("There are no tables to roll yet."))
    return None
