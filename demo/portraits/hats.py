"""What is worn on the head."""

from collections.abc import Callable

from demo.portraits.pen import Pen, both, oval, whole
from demo.portraits.sitter import Sitter


def _hat(pen: Pen, who: Sitter) -> None:
    pen.solid("-33,31! -22,25 0,22 22,24 34,27! 24,33 4,34.5 -18,34", who.cloth - 14, 2)
    pen.solid("-19,27! -17.5,13 -12,6.5 -1,8.4 10,5.6 16.5,11 19,26! 0,29.5", who.cloth, 6)
    pen.solid("-18.6,21.5! 0,24 18.5,20.6! 19,26! 0,29.5 -19,27!", 60, 0, coloured=True)
    pen.stroke("-7,9.5 -4.6,14 -5.4,20", 1.3, who.cloth // 2)


def _bowler(pen: Pen, who: Sitter) -> None:
    pen.solid(whole("0,24 20,24 26,24.5! 24,30 12,32.6 0,33.4"), 44, 2)
    pen.solid(whole("0,5.5 11,8 17.6,16 19,27! 0,29.6"), 56, 6)
    pen.solid(whole("0,25.4 18.6,23! 19,27! 0,29.6"), 24, 0)
    pen.shade("-13,18 -11,11.5 -5,9 -8.5,14", 0.6, soft=0.7, tone=230)


def _cap(pen: Pen, who: Sitter) -> None:
    pen.solid("-19.5,33! -23,25 -16,15 0,11.6 17,15 24,25 19.5,33! 0,28", who.cloth + 26, 5)
    for path in ("0,12.6 -10,18 -14,28", "0,12.6 1,19 0.6,27", "0,12.6 11,18 15,28"):
        pen.stroke(path, 0.45)
    pen.solid(whole("0,26 12,27.4 19.4,32.6! 10,34.4 0,35"), who.cloth, 2)


def _peaked(pen: Pen, who: Sitter) -> None:
    pen.solid(whole("0,7 14,9.5 25,17 19,25! 0,24"), who.cloth + 20, 5)
    pen.solid(whole("0,21 19,23.4! 19,31! 0,29"), 84, 0, coloured=True)
    pen.solid(whole("0,28.4 18.8,30.6! 12,35 0,36.6"), 28, 0)
    pen.stroke("-13,32 -7,33.6 0,33.8", 0.8, 180)
    pen.solid(oval(0, 21, 2.4, 3.1), 224, 1)


def _beanie(pen: Pen, who: Sitter) -> None:
    pen.solid(whole("0,10.5 11,13 18,21 19.6,31! 0,28"), who.cloth, 5)
    pen.strands("-17,27 -14,18 -5,12", "17,27 14,18 5,12", 9, who.cloth // 2)
    pen.solid(whole("0,24.6 12,25.6 20.2,28.6! 20.2,36! 12,33.6 0,32.8"), who.cloth + 14, 3)
    pen.strands("-19.4,27.4 -19.4,30 -19.4,33.4", "19.4,27.4 19.4,30 19.4,33.4", 20, who.cloth // 2)


def _ushanka(pen: Pen, who: Sitter) -> None:
    pen.solid(whole("0,9 14,11 22,20 22,32! 0,28"), who.cloth, 5)
    for side, flap in zip((1, -1), both("16.6,26! 24,23 26,38 25,56 20.6,60 17.4,50"), strict=True):
        pen.solid(flap, 128)
        pen.strands(
            f"{side * 19},30 {side * 21},31 {side * 25},33",
            f"{side * 19},53 {side * 21},55 {side * 23.6},57",
            14,
            66,
        )
    pen.solid(whole("0,15 14,15.6 18.4,20 18,32 11,33 0,32.4"), 142, 4)
    for y in (17, 22, 27):
        pen.strands(f"-15,{y} -16,{y + 2} -16.4,{y + 4}", f"15,{y} 16,{y + 2} 16.4,{y + 4}", 17, 76)


def _helmet(pen: Pen, who: Sitter) -> None:
    for path in both(f"19,40 17.6,54 {who.jaw - 1},{who.bottom - 6} 3,{who.bottom + 0.6}"):
        pen.stroke(path, 1.8, 34)
    pen.solid(whole("0,9 12,11.4 20.6,20 23,33 24.4,44! 19,42.6 16,35 0,33"), who.cloth + 16, 6)
    pen.stroke("-22,28 -10,24 10,24 22,28", 3.4, 30)
    for x in (-7.6, 7.6):
        pen.solid(oval(x, 23.6, 6.6, 4.8), 44, 0)
        pen.solid(oval(x, 23.6, 5, 3.3), 176, 2, coloured=True)


def _hood(pen: Pen, who: Sitter) -> None:
    peak = 2 if who.clothes == "robe" else 7.5
    for half, tone in zip(
        both(f"0,{peak}! 14,11 24,25 28,46 27,66 17,81 0,90! 10,77 17.4,62 19,45 14.6,32 0,25.4!"),
        (who.cloth * 3 // 4, who.cloth + 8),
        strict=True,
    ):
        pen.fill(half, tone)
    edge = whole(f"0,{peak} 14,11 24,25 28,46 27,66 17,81 0,90!")
    pen.outline(edge)
    pen.outline(whole("0,25.4 14.6,32 19,45 17.4,62 10,77 0,90!"), 0.9)
    for path, tone in zip(
        both("1,22.6 16,29.6 21.4,45 19.6,63 11,79"), (who.cloth, who.cloth + 70), strict=True
    ):
        pen.stroke(path, 1.3, tone)
    for path in both("7,13 18,23 23,36") + both("25,48 24,62 18,75"):
        pen.stroke(path, 0.9, who.cloth // 3)


def _kerchief(pen: Pen, who: Sitter) -> None:
    low = who.bottom
    for tail in both(f"0,{low + 3}! 8,{low + 7} 11,{low + 18}! 3,{low + 12}"):
        pen.solid(tail, 96, 1.5, coloured=True)
    inner = f"0,{low + 0.5} {who.jaw - 2},{low - 6} 17.4,50 16,36 9,27.6 0,25.4"
    ring = whole(f"0,11.5 13,14 21.6,26 23.4,46 18,65 0,{low + 5} {inner}")
    pen.fill(ring, 104, coloured=True)
    pen.shade("8,8 30,8! 30,80! 4,80 18,46", 0.45, soft=1, inside=ring)
    pen.outline(whole(f"0,11.5 13,14 21.6,26 23.4,46 18,65 0,{low + 5}"))
    pen.outline(whole(inner))
    for x, y in ((3, 16), (10, 19), (5, 22), (16, 25), (19, 33), (20.4, 43), (19.4, 53), (16, 61)):
        for dot in both(oval(x, y, 0.8)):
            pen.fill(dot, 214)
    pen.solid(oval(0, low + 4, 3, 2.6), 110, 1, coloured=True)


HATS: dict[str, Callable[[Pen, Sitter], None]] = {
    "hood": _hood,
    "kerchief": _kerchief,
    "hat": _hat,
    "bowler": _bowler,
    "cap": _cap,
    "peaked": _peaked,
    "beanie": _beanie,
    "ushanka": _ushanka,
    "helmet": _helmet,
}
