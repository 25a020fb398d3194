"""Many short texts as one, which is searched several times quicker than each of them in turn."""

from array import array
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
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
    def _joined(self) -> tuple[str, "array[int]"]:
        """With the place where each text begins."""
        texts = [f"{self._text_of(thing)}\n" for thing in self._things]
        return "".join(texts), array("q", accumulate(map(len, texts), initial=0))

    def holding(self, letters: str) -> Iterator[Thing]:
        """Each once, in their order."""
        (text, starts), after = self._joined, 0
        while after < len(self._things) and (at := text.find(letters, starts[after])) >= 0:
            after = bisect_right(starts, at)
            yield self._things[after - 1]
