"""The bridge as it is seen from the river, and Mitya's sketch of the yard."""

from functools import cache
from itertools import pairwise

from campaigns.files.uploads import Picture, Stored
from demo import skyline
from demo.adventures.outdoors import Outdoors
from demo.scenery import Line, arc, line, room

PENCIL, CRAYON = "#3a3a44", "#b23a2a"


def _bridge(sky: tuple[str, str], glow: str, nose: int) -> Stored:
    """With the train's front so far from the left."""
    spans = [line(x, 46, x + 7, 32, x + 14, 46, x + 13, 46, x + 7, 34, x + 1, 46) for x in range(10, 80, 14)]
    piers = [room(x, 47, x + 4, 60) for x in (8, 43, 78)]
    land = [room(0, 46, 160, 48), room(17, 31.5, 73, 32.5), line(78, 60, 90, 47, 160, 47, 160, 60)]
    signal = [room(86.6, 28, 87.4, 46), room(85.3, 23, 88.7, 31)]
    cars = [line(x, 45.5, x, 40, x + 1.5, 37, x + 27, 37, x + 27, 45.5) for x in range(nose, 160, 28)]
    windows = [room(x + at, 39, x + at + 2, 41.6) for x in range(nose, 160, 28) for at in range(3, 25, 3)]
    return skyline.paint(sky, glow, [*spans, *piers, *land, *signal, *cars], [*windows, arc(87, 26, 1.5)])


def at_red() -> Stored:
    return _bridge(("#161c2b", "#a8603c"), "#ff7a52", 94)


def at_green() -> Stored:
    return _bridge(("#14262e", "#8fb59a"), "#c9ffb8", 22)


def _cross(x: float, y: float) -> tuple[Line, Line]:
    return line(x - 0.5, y - 0.5, x + 0.5, y + 0.5), line(x - 0.5, y + 0.5, x + 0.5, y - 0.5)


@cache
def sketch() -> Picture:
    """It has no words, and so serves both languages. The path is right but for its last stretch."""
    c = Outdoors((24, 14), "#efe6c8", ("#dccca0", arc(21, 12, 2)))

    def by_hand(colour: str, width: float, *lines: Line) -> None:
        for each in lines * 2:
            c.stroke(
                colour, width, [(x + c.chance.gauss(0, 0.07), y + c.chance.gauss(0, 0.07)) for x, y in each]
            )

    c.stroke("#5f86b040", 0.03, *(line(x, 0, x, 14) for x in range(24)))
    c.stroke("#5f86b040", 0.03, *(line(0, y, 24, y) for y in range(14)))
    by_hand("#3a3a4466", 0.04, *(line(0.5, y, 12, y, 23.5, y) for y in (3, 7, 10)))
    for left, top in ((4, 2), (12, 2), (9, 6), (16, 9), (4, 9)):
        c.fill("#d9cfb2", room(left, top, left + 5, top + 2))
        by_hand(PENCIL, 0.07, room(left, top, left + 5, top + 2))
    for x, y in ((7, 7), (10, 1), (17.5, 6.5), (15.5, 4.9), (11, 9.6)):
        by_hand(CRAYON, 0.11, *_cross(x, y))
    by_hand(CRAYON, 0.07, arc(13.5, 12.3, 1.2), line(13.5, 11.6, 13.5, 12.5), arc(13.5, 12.95, 0.05))
    path = line(1, 7, 3.5, 5, 8, 4.8, 13.5, 5, 13.5, 3.2, 15.5, 2.8, 15.5, 1.3, 19.5, 1.5, 20.5, 4.5, 23, 6.5)
    by_hand("#2b4f9a", 0.1, *([*pair] for pair in pairwise(path)), line(22, 6.4, 23, 6.5, 22.7, 5.5))
    return c.picture
