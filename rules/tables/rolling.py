"""Rolling on a table: its row's dice, the tables that it names, and what it gives."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum

from rules import expressions
from rules.dice import Dice
from rules.errors import RuleError, gettext_noop
from rules.tables.reading import Table, is_quiet

MOST_DEPTH = 8  # of tables within tables
MOST_ROWS = 50  # in one roll
MOST_DICE = 150
MOST_LETTERS = 4000

_POOL = r"(?:[0-9]{1,3}[dDдкДК]|[dDдк])(?:[0-9]{1,4}|%)(?:[kd][hl][0-9]?)?"
_SUM = rf"{_POOL}(?:(?: ?[+×*xх] ?|[-−–])(?:{_POOL}|[0-9]{{1,6}}))*"
_DICE = rf"(?:\({_SUM}\) ?[×*xх] ?[0-9]{{1,6}}|{_SUM})"
_COUNT = rf"{_DICE}|\[\[{_DICE}\]\]|[0-9]{{1,4}}(?:[-–][0-9]{{1,4}})?"
_PIECE = re.compile(
    rf"`(?P<code>[^`]+)`|(?P<aside>%%)"
    rf"|(?:(?<![\w.,])(?P<before>{_COUNT})(?P<times> ?[×*xх] ?| ))?\[\[(?P<inside>[^\[\]\n]{{1,200}})\]\]"
    rf"(?: ?[×*xх] ?(?P<after>{_COUNT})(?!\w))?"
    rf"|(?<!\w)(?P<dice>{_DICE})(?!\w)"
)


class TableWhy(StrEnum):
    ROW = "table_row"
    NUMBER = "table_number"


@dataclass(frozen=True)
class Thing:
    """An item or a creature, by its catalogue's key."""

    key: str
    is_creature: bool


@dataclass(frozen=True)
class Step:
    what: str  # a table's name, or dice
    total: int
    faces: tuple[tuple[int, int], ...]


@dataclass
class Outcome:
    text: str = ""  # what the players may be told
    aside: str = ""  # what stood between %% and %%, for the GM
    quiet: bool = False
    steps: list[Step] = field(default_factory=list)
    things: list[tuple[Thing, int | None]] = field(default_factory=list)  # with how many, where it is said
    links: list[tuple[str, str, bool]] = field(default_factory=list)  # name, label, and whether in an aside
    cut_short: bool = False


Finder = Callable[[str], Table | Thing | None]  # by the name in `[[brackets]]`


def _dice_in(inside: str) -> tuple[str, str] | None:
    return expressions.split_label(inside.strip()) if re.match(rf" ?{_DICE}(?!\w)", inside) else None


def names_in(text: str) -> list[str]:
    """Of whatever the text links to. Dice that cannot be rolled are refused."""
    names = []
    for piece in _PIECE.finditer(text):
        for dice in filter(None, piece.group("dice", "before", "after")):
            if re.search("[dдк]", dice, re.IGNORECASE):
                expressions.parse(dice.strip("[]"))
        if piece["inside"] and not _dice_in(piece["inside"]):
            names.append(piece["inside"].partition("|")[0].strip())
    return names


class _Roll:
    def __init__(self, find: Finder, dice: Dice) -> None:
        self.find, self.dice, self.outcome = find, dice, Outcome()
        self.rows = self.thrown = 0
        self.said: list[tuple[str, bool]] = []

    def throw(self, what: str, dice: str, why: TableWhy) -> int:
        rolled = expressions.parse(dice).roll(self.dice, why)
        self.thrown += len(rolled.faces)
        self.outcome.steps.append(Step(what, rolled.total, rolled.faces))
        return rolled.total

    def number(self, typed: str) -> int | None:
        """None once too many dice have been rolled."""
        typed = typed.strip("[]")
        if typed.isdigit():
            return int(typed)
        if self.thrown >= MOST_DICE:
            self.outcome.cut_short = True
            return None
        if span := re.fullmatch("([0-9]+)[-–]([0-9]+)", typed):
            low, high = sorted(map(int, span.groups()))
            sides = min(high - low + 1, expressions.MAX_SIDES)
            return self.throw(typed, f"d{sides}{low - 1:+}", TableWhy.NUMBER)
        return self.throw(typed, typed, TableWhy.NUMBER)

    def shown(self, typed: str) -> str:
        number = self.number(typed)
        return typed if number is None else str(number)

    def table(self, name: str, table: Table, depth: int, aside: bool) -> None:
        if depth > MOST_DEPTH or self.rows == MOST_ROWS:
            self.outcome.cut_short = True
            self.said.append(("…", aside))
            return
        if table.faults:
            text = gettext_noop("The table “%(name)s” cannot be rolled. Open it to see why.")
            raise RuleError(text, name=name)
        self.rows += 1
        row = table.row_for(self.throw(name, table.die.expression, TableWhy.ROW))
        at, within = 0, aside
        for piece in _PIECE.finditer(row.text):
            self.said.append((row.text[at : piece.start()], within))
            at = piece.end()
            if piece["aside"]:
                within = aside or not within
            elif piece["inside"]:
                self.brackets(piece, depth, within)
            else:
                self.said.append((piece["code"] or self.shown(piece["dice"]), within))
        self.said.append((row.text[at:], within))

    def brackets(self, piece: re.Match[str], depth: int, aside: bool) -> None:
        name, _bar, label = (part.strip() for part in piece["inside"].partition("|"))
        dice = _dice_in(piece["inside"])
        found = None if dice else self.find(name)
        before, after = piece["before"], piece["after"]
        counts = isinstance(found, Thing) or (found and before and piece["times"].strip())
        if before and (after or not counts):
            self.said.append((self.shown(before) + piece["times"], aside))
            before = None
        count = self.number(typed) if found and (typed := after or before) else None
        if isinstance(found, Table):
            for turn in range(1 if count is None else min(count, MOST_ROWS + 1)):
                if turn and self.rows == MOST_ROWS:
                    self.outcome.cut_short = True
                    break
                self.said.append(("; " * bool(turn), aside))
                self.table(name, found, depth + 1, aside)
        elif found:
            self.outcome.things += [(found, count)] * (count is None or count > 0)
            self.said.append(((label or name) + ("" if count in (None, 1) else f" × {count}"), aside))
        else:
            self.outcome.links += [] if dice else [(name, label or name, aside)]
            words = f"{self.shown(dice[0])} {dice[1]}".strip() if dice else label or name
            self.said.append((words + (f" × {self.shown(after)}" if after else ""), aside))


def roll(name: str, table: Table, find: Finder, dice: Dice) -> Outcome:
    rolling = _Roll(find, dice)
    rolling.table(name, table, 0, aside=False)
    outcome = rolling.outcome
    aside = " ".join("".join(words if aside else " " for words, aside in rolling.said).split())
    text = " ".join("".join(words for words, aside in rolling.said if not aside).split())
    outcome.text, outcome.aside = text[:MOST_LETTERS], aside[:MOST_LETTERS]
    outcome.cut_short |= max(len(text), len(aside)) > MOST_LETTERS
    outcome.quiet = is_quiet(text) and not aside
    return outcome
