"""A character's things in order, and a long pack page by page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import filterfalse
from math import ceil

from django.utils.translation import get_language

from characters.figure import Figure
from inventory.models import Item
from rules.text import fold

PAGE_SIZE = 40
WHOLE = "all"  # in place of a page's number


@dataclass(frozen=True)
class Pack:
    items: list[Item]  # whatever is worn or held, then this page of the rest
    page: int  # 0 when all are shown
    pages: int
    count: int  # of the rest, on every page


@dataclass(frozen=True, eq=False)
class Still:
    """An item to be read only. Made `for_each` row, it lasts until that row changes, as does its drawing."""

    item: Item


@cache
def _folding(language: str) -> Callable[[Item], str]:
    """A function for each language, so that each has its own remembered answers."""
    return lambda item: fold(str(item))


def name_folding() -> Callable[[Item], str]:
    return _folding(get_language())


def in_order(figure: Figure, rank: Callable[[Item], int]) -> list[str]:
    """The ids of its items by `rank`, a function of the module, and then by name."""
    ranks, names = figure.of_each_item(rank), figure.of_each_item(name_folding())
    return sorted(sorted(names, key=names.__getitem__), key=ranks.__getitem__)


def pack_of(figure: Figure, ordered: Sequence[str], asked: str) -> Pack:
    """A page that does not exist gives the nearest that does: the pack may have shrunk."""
    in_use = {item.pk for item in figure.items_in_use}
    rest = list(filterfalse(in_use.__contains__, ordered))
    pages = max(1, ceil(len(rest) / PAGE_SIZE))
    number = int(asked) if asked.isdecimal() and len(asked) < 10 else 1
    page = 0 if asked == WHOLE else min(max(number, 1), pages)
    shown = rest[(page - 1) * PAGE_SIZE : page * PAGE_SIZE] if page else rest
    return Pack(figure.items_among([*filter(in_use.__contains__, ordered), *shown]), page, pages, len(rest))
