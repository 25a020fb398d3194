"""What the bot says to one person, with its buttons."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.text import Truncator

from campaigns.engine import Intent
from campaigns.models.ids import new_id
from campaigns.viewer import Viewer
from chat.models import Account, Button
from chat.outbox.pages import BOLD, Row

LONGEST_LABEL = 60
MOST_BUTTONS = 90  # Telegram takes 100


def button(label: object, deed: str, **arguments: Any) -> Button:
    """A press calls the deed of this name in `chat.playing.deeds`. The arguments never leave the site."""
    return Button(
        id=new_id(), label=Truncator(str(label)).chars(LONGEST_LABEL), deed=deed, arguments=arguments
    )


def in_rows(buttons: Iterable[Button], width: int = 1) -> list[list[Button]]:
    listed = list(buttons)[:MOST_BUTTONS]
    return [listed[at : at + width] for at in range(0, len(listed), width)]


@dataclass(frozen=True)
class Note:
    rows: Sequence[Row]
    buttons: Sequence[list[Button]] = ()
    awaits: str = ""  # the key of the prompt that its buttons last as long as

    def contents(self) -> dict[str, Any]:
        return {"rows": self.rows, "buttons": [row for row in self.buttons if row], "awaits": self.awaits}


def plain(text: object, buttons: Sequence[list[Button]] = ()) -> Note:
    return Note([Row(str(text))], buttons)


def heading(viewer: Viewer, text: object) -> Row:
    return Row(f"{viewer.campaign} · {text}", BOLD)


@dataclass(frozen=True)
class Asking:
    """A linked person asks for something in one of their campaigns."""

    viewer: Viewer
    account: Account
    token: str  # the same message or button acts once

    @property
    def intent(self) -> Intent:
        return Intent(self.viewer, token=self.token)


Answer = Note | str  # or the id of the entry that an action made
