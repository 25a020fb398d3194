"""A message or a press, as the bot hears it, and the answers to it."""

import re
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from campaigns.models import Membership
from chat.models import Account, Letter
from chat.outbox.actions import post, to_account
from chat.outbox.pages import Row
from chat.playing.notes import Note
from rules.text import fold

_COMMAND = re.compile(r"\s*/(\w+)(?:@(\w+))?(.*)", re.DOTALL)

MENU = {
    "r": _("roll dice: /r 2d6+3"),
    "check": _("make a check: /check stealth +2"),
    "say": _("speak in character"),
    "ooc": _("speak out of character"),
    "post": _("publish a post"),
    "w": _("whisper, in private: /w gm I hide the key"),
    "gr": _("roll so that only the GM sees"),
    "sheet": _("read your sheet"),
    "attack": _("attack with what is in hand"),
    "end": _("end your turn"),
    "turn": _("what waits for you"),
    "character": _("choose a character, if you have several"),
    "campaign": _("choose a campaign, if you have several"),
    "stop": _("unlink this chat"),
    "help": _("this list"),
}


@dataclass(frozen=True)
class Heard:
    key: str  # the same for an update that comes twice
    chat: str
    sender: str  # also the number of their private chat
    sender_name: str = ""
    language: str = ""  # of their Telegram
    thread: int | None = None
    title: str = ""
    text: str = ""
    replies_to: str = ""  # a message's id
    pressed: str = ""  # a button's data

    @property
    def is_private(self) -> bool:
        return self.chat == self.sender


def split(text: str) -> tuple[str, str, str]:
    """The command, the bot that it names, and the rest. Any of them may be empty."""
    found = _COMMAND.fullmatch(text)
    return (fold(found[1]), found[2] or "", found[3].strip()) if found else ("", "", text.strip())


def was_answered(heard: Heard) -> bool:
    return Letter.objects.filter(chat__in=(heard.chat, heard.sender), key=heard.key).exists()


def answer_there(heard: Heard, text: object, key: str = "") -> None:
    """In the chat that it came from, which may be a group: so nothing of the game."""
    where = {"chat": heard.chat, "thread": heard.thread, "asked_for": True}
    post([Letter(kind=Letter.Kind.REPLY, key=key or heard.key, rows=[Row(str(text))], **where)])


def answer_in_private(heard: Heard, account: Account, seat: Membership | None, note: Note) -> None:
    post([to_account(account, seat, Letter.Kind.REPLY, heard.key, asked_for=True, **note.contents())])
    if not heard.is_private:
        told = _("%(name)s, I have answered you in private.")
        if account.blocked:
            told = _("%(name)s, I cannot write to you. Open our private chat and press Start.")
        answer_there(heard, told % {"name": account.user})
