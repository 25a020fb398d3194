"""How a lower app calls up: it declares a registry, and the apps above fill it in their `apps.py`."""

from collections.abc import Iterator
from typing import Generic, TypeVar

Entry = TypeVar("Entry")


class Registry(Generic[Entry]):
    """Entries come out by `order`, and then as they were added."""

    def __init__(self, *entries: Entry) -> None:
        self._entries = [(0, entry) for entry in entries]

    def add(self, *entries: Entry, order: int = 0) -> None:
        added = [(order, entry) for entry in entries if (order, entry) not in self._entries]
        self._entries = sorted([*self._entries, *added], key=lambda pair: pair[0])

    def __iter__(self) -> Iterator[Entry]:
        return (entry for _order, entry in self._entries)

    @property
    def last(self) -> Entry:
        """Where one answer is wanted: an upper app's replaces the one that was declared with the registry."""
        return self._entries[-1][1]
