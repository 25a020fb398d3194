"""Where a card goes when nobody has said. A position is that of its pin, at the middle of its top edge."""

from collections.abc import Iterable, Iterator
from itertools import cycle, product

from story.clues.models import BOARD

Point = tuple[int, int]
ACROSS, DOWN = 240, 260  # the room that a card takes, with a gap for threads
MIDDLE = BOARD[0] // 2, BOARD[1] // 2
_SLOTS = list(product(range(ACROSS, BOARD[0], ACROSS), range(MIDDLE[1] % DOWN, BOARD[1] - DOWN, DOWN)))


def within(x: int, y: int) -> Point:
    """So that the whole card is on the board."""
    return min(max(x, ACROSS // 2), BOARD[0] - ACROSS // 2), min(max(y, 20), BOARD[1] - DOWN)


def free_spots(taken: Iterable[Point], near: Point = MIDDLE) -> Iterator[Point]:
    """The nearest first. On a full board, cards overlap."""
    cards = list(taken)

    def rank(slot: Point) -> tuple[bool, int]:
        covered = any(abs(x - slot[0]) < ACROSS - 40 and abs(y - slot[1]) < DOWN - 40 for x, y in cards)
        return covered, (slot[0] - near[0]) ** 2 + (slot[1] - near[1]) ** 2

    yield from cycle(sorted(_SLOTS, key=rank))
