"""Ids for game rows. An action that is run again draws the ones that it drew before."""

import secrets
from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Sequence


def new_id() -> str:
    """Random, because gaps in a sequence would betray hidden rows."""
    return secrets.token_hex(8)


class Ids:
    """They are drawn by group, so that a row that comes or goes with other dice shifts no one else's."""

    def __init__(self, earlier: Iterable[Sequence[str]] = ()) -> None:
        self._drawn: list[tuple[str, str]] = []
        self._earlier: dict[str, deque[str]] = defaultdict(deque)
        for group, key in earlier:
            self._earlier[group].append(key)

    def draw(self, group: str = "") -> str:
        earlier = self._earlier.get(group)
        self._drawn.append((group, earlier.popleft() if earlier else new_id()))
        return self._drawn[-1][1]

    def stored(self, saved: Collection[str]) -> list[list[str]]:
        """Without the groups of which nothing was saved."""
        used = {"", *(group for group, key in self._drawn if key in saved)}
        return [[group, key] for group, key in self._drawn if group in used]
