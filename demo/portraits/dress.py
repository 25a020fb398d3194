"""Clothes, and what is worn on the face."""

from demo.portraits import head
from demo.portraits.hats import HATS
from demo.portraits.pen import INK, Pen, both, oval, whole
from demo.portraits.sitter import Sitter


def behind(pen: Pen, who: Sitter) -> None:
    pen.tilt = who.pose[1]
    if "hood" in who:
        pen.fill(whole("0,12 20,24 25,50 20,76 0,88"), INK)


def _suit(pen: Pen, who: Sitter) -> None:
    pen.solid(whole("0,80 11,73! 14,80 6,104! 0,104"), 226, 2)
    pen.solid(whole("0,81 2.8,81.6! 1.8,86! 4,104! 0,104"), 84, 1.5, coloured=True)
    for path in both("0,80.6! 11,71.6! 12.6,77 6.6,87!"):
        pen.solid(path, 236, 0)
    for path in both("12.4,74! 19,79 22.6,87! 17.6,89! 21,92.6! 11,104! 3,104! 11,87"):
        pen.solid(path, who.cloth + 14, 2)


def _blouse(pen: Pen, who: Sitter) -> None:
    pen.solid(whole("0,79 10,77! 15,82 8,104! 0,104"), 220, 2)
    pen.strands("-9,84 -7,93 -5,102", "9,84 7,93 5,102", 7, 130, 0.35)
    pen.solid(whole("0,76 9,72.6! 10.4,80! 0,84"), 232, 3)
    pen.solid(oval(0, 83, 2.8, 3.4), 210, 0)
    pen.solid(oval(0, 83, 1.8, 2.4), 96, 0.8, coloured=True)
    for path in both("11,77! 18,81 20,90! 10,104! 5,104! 11.6,89"):
        pen.solid(path, who.cloth + 14, 2)


def _sweater(pen: Pen, who: Sitter) -> None:
    wide = who.jaw * 0.74 + 2
    pen.solid(whole(f"0,76 {wide},70.6! {wide + 1.6},81! 0,87"), who.cloth + 22)
    pen.strands(f"{-wide},75 {-wide},78 {-wide},82", f"{wide},75 {wide},78 {wide},82", 12, who.cloth // 2)


def _jacket(pen: Pen, who: Sitter) -> None:
    pen.solid(whole("0,78 11,73! 13,84 0,94"), 44, 0)
    for path in both("25,81! 32,83.6! 30,104! 22,104!"):
        pen.solid(path, 40, 1)
    for path in both("23,93! 31.4,93.6! 31.2,97! 22.6,96.4!"):
        pen.solid(path, 168, 0)
    for path in both("12,68.6! 18,73 21,83! 10,91 1,95! 8,83"):
        pen.solid(path, who.cloth + 26, 2)
    pen.stroke("0,93 0,98 0,108", 1.2, 170)
    pen.solid("-44,92! -37,89.6! -35.6,96 -39,100! -44,98", 160, 0, coloured=True)


def _uniform(pen: Pen, who: Sitter) -> None:
    for path in both("0.4,78! 11.6,71.6! 13.4,79! 0.4,85!"):
        pen.solid(path, who.cloth + 20, 1.5)
    for path in both("17,78.6! 36,84.6! 34.6,88.6! 16,82.6!"):
        pen.solid(path, 110, 0, coloured=True)
    pen.stroke("2.6,84 3,94 3,108", 0.6)
    for y in (89.6, 96.6):
        pen.solid(oval(0, y, 1.4), 224, 0)


def _robe(pen: Pen, who: Sitter) -> None:
    for path in both("14,82 12,92 13,104") + both("26,85 23,94 24,104"):
        pen.stroke(path, 1.1, who.cloth // 3)
    pen.stroke("-11,79 -6,90 0,94 6,90 11,79", 0.7, 190)
    pen.solid(oval(0, 95.4, 3), 120, 1, coloured=True)


_CLOTHES = {
    "suit": _suit,
    "blouse": _blouse,
    "sweater": _sweater,
    "jacket": _jacket,
    "uniform": _uniform,
    "robe": _robe,
}


def body(pen: Pen, who: Sitter) -> None:
    wide, pen.lift = 40 if who.woman else 48, 3
    pen.solid(whole(f"0,81 11,75! 20,79.6 {wide - 8},85 {wide - 1},93 {wide + 2},106! 0,106"), who.cloth, 9)
    for path in both(f"{wide - 11},87 {wide - 12},95 {wide - 11},104"):
        pen.stroke(path, 0.7, who.cloth // 3)
    _CLOTHES[who.clothes](pen, who)
    if "scarf" in who:
        pen.solid("3,82! 14,80! 17,104! 5,104!", 84, coloured=True)
        pen.solid(whole("0,73 13,67.6 17,73 16,82 0,88"), 104, 4, coloured=True)
        pen.strands("-15,72 -2,78 15,72", "-14,81 0,86.6 14,81", 3, 40, 0.7)
    pen.lift = 0


def _filter(pen: Pen, x: float, y: float, size: float) -> None:
    pen.solid(oval(x, y, size), 132, 2)
    pen.solid(oval(x, y, size * 0.7), 52, 0)
    for step in (-0.36, 0, 0.36):
        pen.stroke(
            f"{x - size / 2},{y + step * size} {x},{y + step * size} {x + size / 2},{y + step * size}",
            0.8,
            170,
        )


def _gasmask(pen: Pen) -> None:
    pen.solid(whole("0,24 12,26 18.6,35 19,50 14,65 7,73 0,75"), 128, 5)
    for path in both("2,50 7,56 8.6,64") + both("17,52 13,57 11,63"):
        pen.stroke(path, 0.7, 50)
    for x in (-8.8, 8.8):
        pen.solid(oval(x, 43, 7.2), 190, 1.4)
        pen.solid(oval(x, 43, 5.6), 60, 0, coloured=True)
        pen.shade(oval(x + 1, 45.6, 4.4, 2.6), 0.85, soft=1, tone=214, inside=oval(x, 43, 5.3))
        pen.stroke(f"{x - 3.8},42.6 {x - 2.6},40 {x},39", 1, 250)
    pen.solid(whole("0,53 4,55 7,66! 0,68"), 84, 2)
    _filter(pen, 0, 68.6, 8.6)


def _respirator(pen: Pen) -> None:
    for path in both("19,45 15,50 9,54"):
        pen.stroke(path, 2, 36)
    pen.solid(whole("0,47.6 4,49.6 12,57 11.6,66 5,72 0,73"), 84)
    pen.strands("-3,60 -3,63 -2.6,67", "3,60 3,63 2.6,67", 4, INK, 0.7)
    for x in (-12.6, 12.6):
        _filter(pen, x, 64, 6)


def _small_things(pen: Pen, who: Sitter) -> None:
    lips = who.nose_end + 6.2
    if "glasses" in who:
        for lens in both(oval(8.3, 43.4, 5.6, 5.1)):
            pen.shade(lens, 0.2, tone=255)
            pen.outline(lens, 0.65)
        for path in ("-3,42.6 0,41.4 3,42.6", *both("13.6,42.4 16,41.8 19,41.6")):
            pen.stroke(path, 0.8)
        pen.stroke("-12.4,42.6 -11.4,40.6 -9.4,39.6", 0.5, 255)
    if "eyepatch" in who:
        pen.stroke("-17,29 -2,36 10,42 19,45", 1.3)
        pen.solid("3,40.4 13.6,41 12.6,47 8,48.6 4,46", 30, 0)
    if "pipe" in who:
        pen.stroke(f"-2,{lips - 0.4} -8,{lips + 3} -13,{lips + 9} -20,{lips + 10}", 2)
        pen.solid(
            f"-24,{lips + 2}! -17,{lips + 2}! -16.6,{lips + 9} -20.6,{lips + 12} -24,{lips + 9}",
            76,
            2,
            coloured=True,
        )
        pen.shade(f"-21,{lips} -27,52 -24,43 -31,33 -27,44 -30,53", 0.6, soft=0.7, tone=245)
    if "cigarette" in who:
        pen.solid(f"-3,{lips - 0.5}! -3,{lips + 1}! -14,{lips + 4.6}! -14.4,{lips + 3}!", 240, 0)
        pen.fill(oval(-14.4, lips + 3.9, 1), 190, coloured=True)
        pen.shade(f"-15,{lips + 2} -26,53 -24,44 -31,33 -27,45 -29,54", 0.4, soft=0.7, tone=245)


def worn(pen: Pen, who: Sitter) -> None:
    _small_things(pen, who)
    hat = who.one_of(HATS)
    if "gasmask" in who:
        _gasmask(pen)
    if hat:
        reach = 40 if hat in ("hat", "peaked") else 36.6
        pen.shade(
            f"-22,20! 22,20! 22,{reach + 4}! 0,{reach} -22,{reach}!", 0.42, soft=0.7, inside=head.skull(who)
        )
        HATS[hat](pen, who)
    if "respirator" in who:
        _respirator(pen)
