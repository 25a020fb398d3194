"""The dice that a table is rolled with."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import accumulate

from rules import expressions
from rules.errors import RuleError, gettext_noop

MOST_DICE = 10
_DIE = r"[0-9]{0,2}[dдк](?:[0-9]{1,4}|%)"
NAMED = re.compile(rf"(?<!\w){_DIE}(?: ?\+ ?{_DIE}|[-+][0-9]{{1,3}})*(?![\w%])", re.IGNORECASE)
_D66 = [10 * tens + ones for tens in range(1, 7) for ones in range(1, 7)]
_USUAL_SIDES = (4, 6, 8, 10, 12, 20)


@dataclass(frozen=True)
class TableDie:
    name: str
    expression: str
    ways: dict[int, int]  # how many ways there are to roll each result, lowest first


def die_named(name: str, *, as_digits: bool = True) -> TableDie:
    """A d66 is two dice read `as_digits`."""
    name = re.sub("(?<![0-9])1d", "d", re.sub("[дк]", "d", name.lower().replace(" ", "")))
    if name == "d66" and as_digits:
        return TableDie(name, "d6*10+d6", dict.fromkeys(_D66, 1))
    expression = expressions.parse(name)
    pool = [sides for count, sides in expression.dice for _ in range(count)]
    if len(pool) > MOST_DICE:
        raise RuleError(gettext_noop("A table is rolled with at most %(most)s dice."), most=MOST_DICE)
    ways = [1]
    for sides in pool:
        sums = [0, *accumulate(ways)]
        ways = [sums[min(at, len(ways))] - sums[max(at - sides, 0)] for at in range(1, len(ways) + sides)]
    return TableDie(name, name, dict(enumerate(ways, len(pool) + expression.bonus)))


def die_for(spans: list[tuple[int, int]], named: str = "") -> TableDie:
    """The die that the heading names, or else the one that the rows' numbers suggest."""
    least, most = min(low for low, _high in spans), max(high for _low, high in spans)
    ends = Counter(end in _D66 for span in spans for end in span)
    if named:
        die = die_named(named, as_digits=least > 10)
        from_zero = least == 0 and min(die.ways) == 1 and most < max(die.ways)
        return die_named(f"{die.name}-1") if from_zero else die
    if least == 0:
        return die_named(f"d{most + 1}-1")
    if (least, most) == (11, 66) and not ends[False]:
        return die_named("d66")
    if 1 < least <= 4 and most / least in _USUAL_SIDES:
        return die_named(f"{least}d{most // least}")
    return die_named(f"d{most}")
