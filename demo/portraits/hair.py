"""Hair, on the head and on the face."""

from demo.portraits import head
from demo.portraits.hats import HATS
from demo.portraits.pen import Pen, both, flipped, oval, whole
from demo.portraits.sitter import Sitter

_FALLS = {"long": 88, "bob": 63}


def _comb(pen: Pen, who: Sitter, one: str, other: str, count: int) -> None:
    pen.strands(one, other, count, who.hair_tone * 2 // 5)
    pen.strands(one, other, count * 2 // 3, min(who.hair_tone + 62, 244), 0.36)


def behind(pen: Pen, who: Sitter) -> None:
    pen.turn, pen.tilt = 0, who.pose[1]
    if who.one_of(("hood", "kerchief")):
        return
    if low := _FALLS.get(who.hair):
        fall = whole(f"0,15 15,19 22,34 24,52 25,{low - 4} 19,{low + 2} 0,{low - 4}")
        pen.solid(fall, who.hair_tone * 3 // 4)
        pen.shade(oval(0, 66, 15, 24), 0.7, soft=2, inside=fall)
        for one, other in zip(
            both(f"18,36 18,52 16,{low}"), both(f"21,34 23,52 23.5,{low - 2}"), strict=True
        ):
            _comb(pen, who, one, other, 5)
    if who.hair == "bun" and not who.one_of(HATS):
        pen.solid(oval(2, 13, 10, 8), who.hair_tone)
        _comb(pen, who, "-7,14 -1,6.5 10,9", "-3,17 2,12 9,16", 5)


def _man(pen: Pen, who: Sitter) -> None:
    temples = "19.4,34 18.6,44! 17,45! 16,36"
    if who.hair == "bald":
        pen.shade(oval(-6, 24, 5, 2.6), 0.7, soft=1.2, tone=252)
        for path in both("17,29! 19.8,34 19,43! 17.2,44! 16.6,36") if "old" in who else ():
            pen.solid(path, who.hair_tone, 0)
    elif who.hair == "short":
        pen.solid(whole(f"0,14 11,16 18,23 {temples} 13.5,31! 12.5,26.5 6,26.4 0,27.5"), who.hair_tone)
        _comb(pen, who, "-14,28 -15.5,24 -14.5,20", "0,26.5 0.5,21 2,15.5", 9)
        _comb(pen, who, "0,26.5 0.5,21 2,15.5", "13,27 15,24 15,21", 7)
    elif who.hair == "parted":
        crown = f"-8,15.5! -2,12.6 9,13.6 18,21 {temples} 13.5,30.5! 4,28.6 -4,25.6 -9,24.5! -14,30"
        pen.solid(f"{crown} -16,36 -17,45! -18.6,44! -20,33 -17.5,21", who.hair_tone)
        _comb(pen, who, "-7.5,16 4,14 16,21", "-8,24 3,27 16,31", 9)
        _comb(pen, who, "-9,17 -16,22 -19,33", "-10,24 -15,29 -17,38", 4)
    else:
        crown = "-3,13! 1,10.5! 4,13! 12,12.5! 12.5,15.5! 20,19! 18.8,22! 22.5,30! 20.4,31! 21,41!"
        fringe = (
            "17,45! 15.5,33! 12,35! 10,28.5! 4,34! 3,28! -4,33.5! -4.5,27.5! -11,34! -12.5,29! -16,36 -17,45!"
        )
        pen.solid(
            f"{crown} {fringe} -21,40! -20,32! -23,29! -19,23! -20,18! -13,15.5! -11,12!", who.hair_tone
        )
        _comb(pen, who, "-6,16 -15,21 -19,33", "1,15 0,22 -3,31", 7)
        _comb(pen, who, "1,15 3,22 4,31", "6,15 15,21 19,33", 7)


def _woman(pen: Pen, who: Sitter) -> None:
    low, part = {"long": 66, "bob": 60}.get(who.hair, 47), -5 if who.hair in _FALLS else 0
    for side in (1, -1):
        outer = f"{part},14! {side * 10},15 {side * 19},23 {side * 21.8},37"
        outer += f" {side * 21},{low - 4} {side * 17},{low}!"
        pen.solid(
            f"{outer} {side * 16.6},41 {side * 12},32 {part + side * 4},27.5 {part},24!", who.hair_tone, 2
        )
        near, far = f"{side * 12},30.5 {side * 17.4},42", f"{side * 17},22 {side * 21},38"
        _comb(pen, who, f"{part + side},23.5 {near}", f"{part + side},15 {far}", 8)
    if who.hair == "braid":
        for link in range(7):
            x, y = -17.5 - link * 0.5, 54 + link * 5.4
            pen.solid(
                f"{x - 3},{y - 3} {x + 3},{y - 4}! {x + 3.4},{y + 1} {x},{y + 4.5}! {x - 3.4},{y + 1}",
                who.hair_tone,
                1.4,
            )
            pen.stroke(f"{x + 2.6},{y - 3} {x},{y} {x - 0.6},{y + 3.6}", 0.5)


def _whiskers(pen: Pen, who: Sitter) -> None:
    end, low = who.nose_end, who.bottom + who.chance.uniform(4, 11)
    if "beard" in who:
        edge = f"18.2,45! 18.6,54 {who.jaw + 2.4},65 9,{low - 3} 0,{low}"
        cheek = f"0,{end + 9.6} 5,{end + 9} 8,{end + 4}! 12,{end} 16.4,51"
        pen.solid(whole(f"{cheek} {edge}"), who.hair_tone)
        middle = f"0,{end + 11} 0,{low - 5} 0,{low - 0.5}"
        for jowl in both(f"16.6,54 {who.jaw + 0.6},63 10,{low - 5}"):
            _comb(pen, who, jowl, middle, 9)
        head.mouth(pen, who)
    if "beard" in who or "moustache" in who:
        droop = 6.5 if "beard" in who else who.chance.uniform(3, 7)
        wing = f"0,{end + 1.5}! 3,{end + 1} 7,{end + 2.8} 10.4,{end + droop}! 5.5,{end + 5.6} 0,{end + 4.3}!"
        for path in (wing, flipped(wing)):
            pen.solid(path, who.hair_tone, 0)
        for one, other in zip(
            both(f"1,{end + 2} 4,{end + 2} 9,{end + droop - 1}"),
            both(f"0.5,{end + 3} 2,{end + 4} 4,{end + 5}"),
            strict=True,
        ):
            _comb(pen, who, one, other, 3)


def front(pen: Pen, who: Sitter) -> None:
    if "faceless" in who:
        return
    _whiskers(pen, who)
    if who.hair != "bald":
        pen.shade("-20,20 20,20 20,40 10,33 -4,30 -15,33 -20,42", 0.2, soft=0.8, inside=head.skull(who))
    if who.hair in ("long", "bob", "bun", "braid"):
        _woman(pen, who)
    elif who.one_of(HATS):
        for path in both("15,28! 19.4,29! 18.8,44! 17,45! 16,36") if who.hair != "bald" else ():
            pen.solid(path, who.hair_tone, 0)
        if who.one_of(("hood", "kerchief")) and who.hair != "bald":
            _man(pen, who)
    else:
        _man(pen, who)
