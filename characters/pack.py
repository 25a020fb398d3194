"""A character's things in order, and a long pack page by page."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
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


@cache
def _folding(language: str) -> Callable[[Item], str]:
    """A function for each language, so that each has its own remembered answers."""
    return lambda item: fold(str(item))


def folded_names(figure: Figure) -> Mapping[str, str]:
    return figure.of_each_item(_folding(get_language()))


def in_order(figure: Figure, rank: Callable[[Item], int]) -> list[str]:
    """The ids of its items by `rank`, a function of the module, and then by name."""
    ranks, names = figure.of_each_item(rank), folded_names(figure)
    return sorted(names, key=lambda pk: (ranks[pk], names[pk]))


def pack_of(figure: Figure, ordered: Sequence[str], asked: str) -> Pack:
    """A page that does not exist gives the nearest that does: the pack may have shrunk."""
    in_use = {item.pk for item in figure.items_in_use}
    rest = [pk for pk in ordered if pk not in in_use]
    pages = max(1, ceil(len(rest) / PAGE_SIZE))
    number = int(asked) if asked.isdecimal() and len(asked) < 10 else 1
    page = 0 if asked == WHOLE else min(max(number, 1), pages)
    shown = rest[(page - 1) * PAGE_SIZE : page * PAGE_SIZE] if page else rest
    return Pack(figure.items_among([*(pk for pk in ordered if pk in in_use), *shown]), page, pages, len(rest))
