"""Many short texts, searched through their vocabulary, which grows far slower than they do."""

from array import array
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from typing import Generic, TypeVar

Thing = TypeVar("Thing")


class Haystack(Generic[Thing]):
    def __init__(self, things: Iterable[Thing], text_of: Callable[[Thing], str]) -> None:
        self._things, self._text_of = list(things), text_of

    def __iter__(self) -> Iterator[Thing]:
        return iter(self._things)

    @cached_property
    def _vocabulary(self) -> tuple[str, Sequence[int], list[list[int]]]:
        """The words as one text, where each begins in it, and the numbers of the things that hold each."""
        holders: dict[str, list[int]] = {}
        for number, thing in enumerate(self._things):
            for word in self._text_of(thing).split():
                holders.setdefault(word, []).append(number)
        starts = array("q", accumulate((len(word) + 1 for word in holders), initial=0))
        return " ".join(holders), starts, list(holders.values())

    def holding(self, letters: str) -> list[Thing]:
        """Within one word. Each comes once, and in their order."""
        (words, starts, holders), found, after = self._vocabulary, set[int](), 0
        while after < len(holders) and (at := words.find(letters, starts[after])) >= 0:
            after = bisect_right(starts, at)
            found.update(holders[after - 1])
        return [self._things[number] for number in sorted(found)]
