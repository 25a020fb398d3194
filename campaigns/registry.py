"""How a lower app calls up: it declares a registry, and the apps above fill it in their `apps.py`."""

from bisect import insort
from collections.abc import Callable, Hashable, Iterator
from typing import Generic, TypeVar

from django.core.exceptions import ImproperlyConfigured

Entry = TypeVar("Entry")


class Registry(Generic[Entry]):
    """Entries come out by `order`, and then as they were added."""

    def __init__(self, *entries: Entry) -> None:
        self._entries = [(0, entry) for entry in entries]

    def add(self, *entries: Entry, order: int = 0) -> None:
        placed = self._entries.copy()  # another thread may be going through them
        for entry in entries:
            if self._admits(entry, order):
                insort(placed, (order, entry), key=lambda pair: pair[0])
        self._entries = placed

    def _admits(self, entry: Entry, order: int) -> bool:
        return (order, entry) not in self._entries

    def __iter__(self) -> Iterator[Entry]:
        return (entry for _order, entry in self._entries)

    @property
    def last(self) -> Entry:
        """Where one answer is wanted: an upper app's replaces the one that was declared with the registry."""
        return self._entries[-1][1]


class Keyed(Registry[Entry]):
    """Its entries are also found by a key, which no two may share."""

    def __init__(self, key_of: Callable[[Entry], Hashable]) -> None:
        super().__init__()
        self._key_of, self._by_key = key_of, dict[Hashable, Entry]()

    def _admits(self, entry: Entry, order: int) -> bool:
        if (key := self._key_of(entry)) in self._by_key:
            raise ImproperlyConfigured(f"{key} is taken by {self._by_key[key]}.")
        self._by_key[key] = entry
        return True

    def __getitem__(self, key: Hashable) -> Entry:
        try:
            return self._by_key[key]
        except KeyError:
            raise KeyError(f"{key!r} is not registered.") from None

    def __contains__(self, key: object) -> bool:
        return key in self._by_key
