"""What a typed line asks for: its `/command`, whom that names, and whether the rest is dice."""

import re
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple, TypeVar

from rules.expressions import MINUSES, TIMES
from rules.text import fold

Who = TypeVar("Who")


class Command(Enum):
    """Each with its spellings, folded: those of Roll20, Foundry and Russian chats."""

    WHISPER = "w whisper msg pm dm tell t ш шепот шепнуть шептать лс личка приват"
    TO_GM = "gm wgm гм мастер мастеру"
    ROLL = "r roll pr publicroll р ролл б к бросок бросить кинуть"
    GM_ROLL = "gr gmr gmroll hr hroll secretroll гр гмр гмролл тб тайно скрыто"
    BLIND_ROLL = "br broll blindroll бр вслепую"
    SELF_ROLL = "sr selfroll ср себе"
    TABLE = "table rolltable rt таблица табл"
    EMOTE = "me em emote я"


ROLLS = (Command.ROLL, Command.GM_ROLL, Command.BLIND_ROLL, Command.SELF_ROLL)
GM_NAMES = ("gm", "dm", "гм", "дм", "гму", "мастер", "мастеру", "ведущий", "ведущему")

_LATIN, _CYRILLIC = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`", "йцукенгшщзхъфывапролджэячсмитьбюё"
_OTHER_LAYOUT = str.maketrans(_LATIN + _CYRILLIC, _CYRILLIC + _LATIN)
_SPELLINGS = {word: command for command in Command for word in command.value.split()}
# In the Russian layout, the key of the slash types a full stop.
_COMMAND = re.compile(
    r"[\s\u200b-\u200f\u2060\ufeff]*(?:([/／]+)\s*|[.\\!])([,`]?[^\W\d_]*)[:,]?(.*)", re.DOTALL
)
_QUOTED = re.compile(r"""["«“„'\[(]([^"»”“'\])]+)["»”“'\])][:,]?(.*)""", re.DOTALL)
_MOST_WORDS = 12  # in a name

_SIGNS = f"{MINUSES}+{TIMES}/"
# Russian says «к 19» and «3 к 1», so its letters make a die only when they touch the numbers.
_DIE = re.compile(
    rf"[{_SIGNS}(0-9 ]*?(?:[0-9] ?d ?[0-9%]|[0-9][дк][0-9%]|[0-9]df"
    r"|(?<![0-9] )(?:d ?|[дк])(?:%|[0-9]++)(?![:.,][0-9]|(?![xх][0-9( ]|k[hl0-9])[^\W\d]))",
    re.IGNORECASE,
)
_WORD = re.compile(rf"(?<![{MINUSES}+*×/]) (?![xхd]\b|[xхdдк][0-9%(])[^\W\d]|\?", re.IGNORECASE)


class Order(NamedTuple):
    command: Command | None  # None for one that nobody knows
    typed: str
    rest: str


def other_layout(text: str) -> str:
    """What the same keys type in the other of the English and Russian layouts."""
    return text.lower().translate(_OTHER_LAYOUT)


def order_in(text: str) -> Order | None:
    """None for plain talk. That includes `// an aside`, and `.this` or `!that` unless it is a command."""
    found = _COMMAND.fullmatch(text)
    if found is None:
        return None
    slashes, word, rest = found.groups("")
    command = _SPELLINGS.get(fold(word)) or _SPELLINGS.get(fold(other_layout(word)))
    if len(slashes) != 1:
        spaced = text.lstrip().startswith("// ")
        if command in (None, Command.EMOTE) or spaced or not rest[:1].isspace():
            return None
    return Order(command, f"/{word}"[:30], rest.strip())


def addressees(text: str, names: Iterable[tuple[str, Who]]) -> tuple[set[Who], str]:
    """Those whose name begins the text, and what follows it. The longest name wins; its start will do."""
    text, known = text.lstrip("@ "), [(fold(name), who) for name, who in names]
    splits = [(text[: word.end()], text[word.end() :]) for word in re.finditer(r"[^\s:,]+", text[:200])]
    splits = splits[:_MOST_WORDS][::-1]
    if quoted := _QUOTED.fullmatch(text):
        splits.append((quoted[1], quoted[2]))
    for head, rest in splits:
        for typed in (fold(head), fold(other_layout(head))):
            whole = {who for name, who in known if name == typed}
            begun = {who for name, who in known if name.startswith(f"{typed} ") and " " not in typed}
            if whole or begun:
                return whole or begun, rest.lstrip(":,").strip()
    return set(), text


def begins_with_dice(text: str) -> bool:
    return bool(_DIE.match(" ".join(text.split())[:200]))


def looks_like_dice(text: str) -> bool:
    """Dice and no words, though perhaps not readable; `# why` may follow."""
    dice = " ".join(text.partition("#")[0].split())
    return begins_with_dice(dice) and not _WORD.search(dice)
