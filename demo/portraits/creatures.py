"""Sitters who are not people."""

from collections.abc import Callable
from math import cos, sin

from demo.portraits.pen import INK, Pen, both, oval, whole
from demo.portraits.sitter import Sitter


def _glowing(pen: Pen, eye: str) -> None:
    pen.shade(eye, 0.9, soft=1.8)
    pen.solid(eye, 205, 0, coloured=True)


def _fangs(pen: Pen, wide: float, y: float, long: float, count: int) -> None:
    """A row that hangs from `y`, or stands on it if `long` is negative. The outer ones are the longest."""
    for index in range(count):
        part, half = (2 * index + 1) / count - 1, wide / count
        x, root = part * wide, y - abs(part) * 1.6
        tip = root + long * (0.4 + 0.7 * part * part) * pen.chance.uniform(0.85, 1.15)
        pen.fill(f"{x - half},{root}! {x + half},{root}! {x * 0.95},{tip}!", 232 if x < 2 else 180)


def _fur(pen: Pen, one: str, other: str, tone: int) -> None:
    for left, right in zip(both(one), both(other), strict=True):
        pen.strands(left, right, 7, tone // 3, 0.6)
        pen.strands(left, right, 5, tone + 60, 0.4)


def _dog(pen: Pen, who: Sitter) -> None:
    coat = who.cloth + 24
    pen.solid(whole("0,40 24,48 33,64! 30,65! 39,82! 35,82! 43,106! 0,106"), coat - 36, 8)
    _fur(pen, "26,64 30,74 33,86", "6,86 6,94 4,102", coat - 36)
    pen.turn, pen.tilt = who.pose[0], 2 * who.pose[1]
    for ear, hollow in zip(both("8,26! 16,13 26,5! 28,20 24,36!"), both("14,26! 24,12! 23,30!"), strict=True):
        pen.solid(ear, coat - 10)
        pen.fill(hollow, 34)
    pen.solid(whole("0,21 13,23 23,32 30,46! 26,46! 31,57! 24,56! 25,66! 17,65 10,78 0,82"), coat, 6)
    _fur(pen, "19,38 24,44 27,50", "13,54 16,60 17,65", coat)
    _fur(pen, "1,36 1,30 1,24", "13,34 17,32 20,31", coat)
    pen.solid(whole("0,62 11,61! 9.6,74 5,82 0,83.6"), 36, 0, coloured=True)
    _fangs(pen, 6.4, 81, -6, 6)
    _fangs(pen, 10, 67, 9, 8)
    pen.solid(whole("0,40 4,43 7,52 12,61 9.6,66 3,67 0,65.4!"), coat + 56, 3)
    pen.strands("-4,46 0,44.6 4,46", "-7,55 0,52 7,55", 3, 44, 0.6)
    pen.solid(whole("0,55.6 5,56.6 4.6,60.4 0,63"), 26, 0)
    pen.stroke("-3.4,57.4 -1.6,56.8 0.6,56.9", 0.7, 200)
    for eye, pupil, brow in zip(
        both("6,44! 11,39.6 17,38! 13.6,43.6"),
        both(oval(11.6, 41.4, 1.1, 1.5)),
        both("4,44 10,39 19,36"),
        strict=True,
    ):
        _glowing(pen, eye)
        pen.fill(pupil, INK)
        pen.stroke(brow, 1.7)


def _rat(pen: Pen, who: Sitter) -> None:
    pen.solid(whole("0,36 24,46 38,74 42,106! 0,106"), 66, 9)
    _fur(pen, "26,56 32,68 35,82", "6,86 6,94 4,102", 66)
    pen.turn, pen.tilt = who.pose[0], 3 * who.pose[1]
    for ear, hollow in zip(both(oval(22, 24, 11, 13)), both(oval(22, 25, 7, 9)), strict=True):
        pen.solid(ear, 140)
        pen.shade(hollow, 0.6, soft=1)
    pen.solid(whole("0,72 3,72! 2.6,84! 0.2,84.6!"), 226, 1)
    pen.solid(whole("0,24 14,27 22,42 19,57 9,72 0,77"), 112, 6)
    _fur(pen, "2,60 2,44 2,28", "10,64 17,55 20,44", 112)
    pen.solid(oval(0, 72, 4, 3), 130, 1, coloured=True)
    for eye in both("8,50! 11,44.6 16,43.6! 14,49"):
        _glowing(pen, eye)
    for one, other in zip(both("6,68 22,60 40,58"), both("6,72 20,75 34,84"), strict=True):
        pen.strands(one, other, 4, 215, 0.35)


def _ghoul(pen: Pen, who: Sitter) -> None:
    pen.solid(whole("0,56 12,56 28,60 41,72 47,106! 0,106"), 108, 9)
    for one, other in zip(both("4,86 16,82 32,74"), both("3,104 16,102 30,96"), strict=True):
        pen.strands(one, other, 4, 36, 1.2)
    pen.shade(oval(3, 74, 15, 14), 0.6, soft=4)
    pen.turn, pen.tilt = who.pose[0], 3 * who.pose[1]
    for ear in both("18,38! 31,27! 25,44 17,52!"):
        pen.solid(ear, 140, 2)
    skull = whole("0,12 13,15 20,27 19,41 20,50! 13,60 11,73 5,81 0,82")
    pen.solid(skull, 182, 5)
    for hollow in both("19,50! 9,54 11,68! 14,59") + both("20,28 15,33 18,42"):
        pen.shade(hollow, 0.5, soft=0.6, inside=skull)
    pen.strands("-9,22 0,24 9,22", "-13,32 0,36 13,32", 4, 80)
    for socket, eye in zip(both("3,42 9,36.6 16,37 15.6,45 9,48"), both(oval(9.6, 42.4, 1.9)), strict=True):
        pen.shade(socket, 0.6, soft=1.6)
        pen.fill(socket, INK)
        _glowing(pen, eye)
    for nostril in both("0.4,47! 3,53 0.6,54!"):
        pen.fill(nostril, INK)
    pen.solid(whole("0,60 9.6,59! 8.6,70 4,77 0,78"), 24, 0)
    _fangs(pen, 8.6, 60.6, 7, 8)
    _fangs(pen, 5.6, 77, -6, 6)


def _thing(pen: Pen, who: Sitter) -> None:
    about = who.chance.uniform
    for index in range(12):
        turn = index * 0.524 + about(-0.2, 0.2)
        curl = about(0.12, 0.3) * who.chance.choice((-1, 1))
        spine = [(reach, turn + curl * sin(reach / 7)) for reach in range(0, 60, 8)]
        path = " ".join(f"{reach * cos(at):.1f},{54 + reach * sin(at):.1f}" for reach, at in spine)
        for width, tone in ((9, INK), (7.4, 62), (1.6, 132)):
            pen.stroke(path, width, tone)
    pen.solid("0,24 17,29 26,46 24,68 10,82 -10,81 -25,66 -25,43 -15,28", 78, 7)
    for x, y, size in (
        (0, 50, 12),
        (-14, 37, 4),
        (13, 35, 3.4),
        (-16, 64, 4.6),
        (16, 63, 4),
        (1, 72, 5),
        (-2, 31, 2.6),
    ):
        _glowing(pen, f"{x - size},{y}! {x},{y - size * 0.66} {x + size},{y}! {x},{y + size * 0.66}")
        pen.fill(oval(x, y, size * 0.16, size * 0.56), INK)
        pen.fill(oval(x - size / 3, y - size / 5, size / 9), 255)


def _crystal(pen: Pen, who: Sitter) -> None:
    pen.shade(oval(0, 54, 30), 0.5, soft=8, tone=240)
    pen.solid("-30,84 -20,73 0,69 22,73 31,85 0,91", 64, 6)
    for lean, tall in ((-52, 30), (48, 34), (-24, 46), (22, 42), (-2, 56)):
        pen.tilt, top = lean + who.chance.uniform(-5, 5), 70 - tall
        pen.solid(f"-4,78! -7,{top + 10}! 0,{top}! 7,{top + 10}! 4,78!", 170, 0, coloured=True)
        pen.shade(f"1,78! 2,{top + 12}! 0,{top}! 7,{top + 10}! 4,78!", 0.5)
        pen.stroke(f"-2,70 -3.6,{top + 12} -0.6,{top + 3}", 1, 250)


CREATURES: dict[str, Callable[[Pen, Sitter], None]] = {
    "dog": _dog,
    "rat": _rat,
    "ghoul": _ghoul,
    "thing": _thing,
    "crystal": _crystal,
}
