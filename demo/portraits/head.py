"""A neck and a face."""

from demo.portraits.pen import INK, Pen, both, flipped, oval, whole
from demo.portraits.sitter import Sitter


def skull(who: Sitter) -> str:
    low, cheek = who.bottom, 17.6 + (who.jaw - 14) / 3
    return whole(
        f"0,17 11,19.5 17.5,28 18.4,40 {cheek},50 {who.jaw},{low - 9.5} {who.chin},{low - 1.2} 0,{low}"
    )


def neck(pen: Pen, who: Sitter) -> None:
    pen.turn, pen.tilt, wide = 0, 0, who.jaw * (0.62 if who.woman else 0.74)
    path = whole(f"0,55 {wide + 0.5},55! {wide},70 {wide + 2},80 {wide + 8},86! 0,98")
    pen.solid(path, who.skin - 22)
    pen.shade(f"-16,55 16,55 16,84 3,79 -6,{who.bottom + 3} -16,64", 0.55, soft=0.5, inside=path)


def _ears(pen: Pen, who: Sitter) -> None:
    for side, tone in ((1, who.skin - 80), (-1, who.skin - 15)):
        x = side * 18.4 - pen.turn / 4
        pen.solid(
            f"{x - side},43 {x + side * 2},40.5 {x + side * 3},45 {x + side},52 {x - side * 2},53", tone, 0
        )
        pen.stroke(f"{x + side * 0.5},44 {x + side * 1.7},43.5 {x + side * 0.3},50", 0.6, 60)


def _modelling(pen: Pen, who: Sitter, outline: str) -> None:
    low, hard = who.bottom, 0.26 if who.woman else 0.38
    side = f"9,15 24,15! 24,76! 0,76! 5,{low - 4} 9.5,59 11,53.5 14.5,48.5 13,43 13.5,36 12.5,26"
    pen.shade(side, hard, soft=0.9 if who.woman else 0.35, inside=outline)
    pen.shade("5,15 24,15! 24,76! -3,76 4,50", 0.14, soft=3, inside=outline)
    pen.shade("-20,48 -14,52 -11,59 -13,66 -20,66", hard / 2.2, soft=1.4, inside=outline)
    socket = "2.4,41.5 7,39.6 14,40.5 14,44.5 9,47 4,45.6"
    for path, depth in zip(both(socket), (0.85, 0.5), strict=True):
        pen.shade(path, 0.8 if "dead" in who else hard * depth, soft=0.8)
    if who.woman and "dead" not in who:
        pen.shade(oval(-10, 52, 3.5, 2.5), 0.5, soft=2, tone=250)
    if "stubble" in who:
        growth = whole(f"0,{who.nose_end + 1.5} 6,{who.nose_end + 2} 12,57 19,48! 19,76! 0,78")
        pen.shade(growth, 0.3, soft=0.8, inside=outline)


def _eye(pen: Pen, who: Sitter, side: int) -> None:
    def place(path: str) -> str:
        return path if side > 0 else flipped(path)

    gap = who.eye + 0.7 * ("afraid" in who)
    lid = f"4,44 6,{43.5 - gap} 9.5,{43.3 - gap} 12.4,43.4"
    white = place(f"4,44! 6,{43.5 - gap} 9.5,{43.3 - gap} 12.4,43.4! 10,44.9 6.5,44.9")
    x = side * 8 - pen.turn / 5
    pen.fill(white, 238 if side < 0 or "dead" in who else 196)
    if "dead" not in who:
        pen.fill(oval(x, 42.9, 2), 74, inside=white)
        pen.fill(oval(x, 42.9, 1.05), INK, inside=white)
        pen.fill(oval(x - 0.7, 42.6, 0.42), 255)
    pen.stroke(place(f"{lid} 13.6,42.7" if who.woman else lid), 1.15 if who.woman else 0.95)
    pen.stroke(place("5.5,44.9 9,45.2 12.2,43.8"), 0.3, 70)
    pen.stroke(place(f"4.4,42.2 8,{41.8 - gap} 12.6,41.7"), 0.3, 70)
    brow = f"2.8,{38.4 + who.frown} 6.5,{37.5 + who.frown / 2} 11,37.1 14.8,39.2"
    pen.stroke(place(brow), 1.05 if who.woman else 2, min(who.hair_tone // 2, 90))
    if "old" in who or "stern" in who or "dead" in who:
        pen.stroke(place("4.6,46 8.5,47.7 12.5,46.3"), 0.35, 80)
    if "old" in who:
        pen.strands(place("13,43.5 14.5,43 16,42"), place("13,45 14.3,46 15.4,48"), 3, 80, 0.3)


def _nose(pen: Pen, who: Sitter) -> None:
    wide, end, tip = who.nose, who.nose_end, pen.turn / 2.2
    cast = f"1.8,41! 3.2,46 {wide + 1.8},{end - 1.5} {wide},{end + 0.9} 0,{end + 1.6} {-wide + 0.6},{end}!"
    pen.shade(f"{cast} {tip},{end - 0.9} {tip + 1.6},{end - 3} 1.2,47", 0.3 if who.woman else 0.42, soft=0.3)
    pen.stroke(f"{-wide + 0.7},{end - 3} {-wide - 0.2},{end - 1} {-wide + 0.9},{end + 0.2}", 0.45, 50)
    pen.stroke(f"{wide - 0.7},{end - 3} {wide + 0.2},{end - 1} {wide - 0.9},{end + 0.2}", 0.55)
    under = end - 0.3
    pen.stroke(f"{1 - wide},{under} -1.4,{under} {tip / 2},{end + 0.6} 1.6,{under} {wide - 1},{under}", 0.7)
    pen.shade(f"-1,44 0,44 {tip},{end - 3} {tip - 1.4},{end - 3}", 0.7, soft=0.5, tone=250)


def mouth(pen: Pen, who: Sitter) -> None:
    wide, y = who.mouth, who.nose_end + (who.bottom - who.nose_end) * 0.39
    corner = y - 1.3 if "smile" in who else y + 0.4 * max(who.frown, 0)
    upper = whole(f"0,{y - 1.1}! 1.6,{y - 1.6} {wide},{corner}! 0,{y + 0.2}")
    lower = whole(f"0,{y} {wide - 0.3},{corner}! 2.8,{y + 2.1} 0,{y + 2.4}")
    if who.woman and "old" not in who and "dead" not in who:
        pen.fill(upper, 84, coloured=who.clothes == "blouse")
        pen.fill(lower, 142, coloured=who.clothes == "blouse")
        pen.stroke(f"-2.2,{y + 1} -1,{y + 1.2} 0.6,{y + 1.1}", 0.5, 225)
    else:
        pen.shade(upper, 0.36)
    pen.shade(oval(0.6, y + 3.5, 3.4, 0.8), 0.4, soft=0.5)
    pen.stroke(
        f"{-wide - 0.4},{corner} -2.4,{y - 0.1} 0,{y + 0.25} 2.4,{y - 0.1} {wide + 0.4},{corner}", 0.75
    )
    if "dead" in who or "afraid" in who:
        pen.fill(oval(0, y + 0.9, wide * 0.6, 2.4 if "dead" in who else 1), INK)


def _marks(pen: Pen, who: Sitter) -> None:
    if "old" in who or (not who.woman and "young" not in who):
        fold = (
            f"{who.nose + 1},{who.nose_end - 2} {who.mouth + 1.4},{who.nose_end + 2.4} {who.mouth + 2.4},63"
        )
        for path in both(fold):
            pen.stroke(path, 0.5 if "old" in who else 0.3, 76)
    if "old" in who:
        pen.strands("-9,29.5 -4,28.5 3,28.8 9,29.4", "-11,35 -5,33.8 3,34.4 11,34.6", 3, 100, 0.32)
    if who.frown > 1:
        for path in both("1.6,35.5 1.1,37.5 1.4,40"):
            pen.stroke(path, 0.4, 70)
    if "scar" in who:
        pen.stroke("-7.5,32 -10,40 -11.5,48 -11,57", 0.8, 84)
        pen.strands("-12.6,46.5 -11.4,46.5 -10,46.8", "-12.6,56 -11.3,56 -9.8,56", 4, 60, 0.35)
    if "dead" in who:
        for path in both("6,46 6.4,52 6,58") + both("10,46 10.5,50 10.2,54"):
            pen.stroke(path, 0.7, 60)


def face(pen: Pen, who: Sitter) -> None:
    pen.turn, pen.tilt = who.pose
    outline = skull(who)
    if "faceless" in who:
        pen.fill(whole("0,17 17,26 19,60 10,77 0,88"), INK)
        for path in both("4,45.5! 8,43 12,43! 9,46"):
            pen.shade(path, 0.8, soft=1.6, tone=200)
            pen.fill(path, 215, coloured=True)
        return
    _ears(pen, who)
    pen.fill(outline, who.skin)
    _modelling(pen, who, outline)
    pen.outline(outline, 0.55)
    _marks(pen, who)
    for side in (-1, 1):
        _eye(pen, who, side)
    _nose(pen, who)
    mouth(pen, who)
