"""The four maps. They hold no words, so each is painted once for both languages."""

from functools import cache
from itertools import product

from demo.adventures.floorplan import INK, WOOD, Floorplan
from demo.scenery import arc, line, room

GRASS, PATH, BOARDS, STONE = "#77805a", "#b3a486", "#cdb68c", "#aaa595"
IRON, LINEN, PLUSH, BRASS, SILVER = "#4a4a4c", "#ece4d0", "#80352f", "#c9a04a", "#c4ccd0"
DARK_WOOD, BIRCH = "#5d3f2a", "#b08f3e"


@cache
def station() -> Floorplan:
    plan = Floorplan(22, 15)
    plan.floor((0, 0, 22, 15), "grass", GRASS)
    plan.floor((0, 0, 22, 3), "gravel", "#857d70")
    plan.paint(DARK_WOOD, *(room(x * 0.7, 0.6, x * 0.7 + 0.28, 2.4) for x in range(32)))
    plan.stroke(SILVER, 0.09, line(0, 1, 22, 1), line(0, 2, 22, 2))
    plan.floor((0, 3, 22, 5), "flags", STONE)
    plan.floor((9, 13, 12, 15), "gravel", PATH)
    plan.floor((2, 5, 20, 13), "boards", BOARDS)
    plan.floor((7, 5, 15, 13), "tiles", "#cfc3a5")
    plan.trees(BIRCH, (0.4, 7), (0.6, 13.6), (21.5, 13.5))
    plan.walls(room(2, 5, 20, 13), line(7, 5, 7, 13), line(15, 5, 15, 13), line(15, 9, 20, 9))
    plan.windows(*((x, y, x + 1, y) for x, y in product((4, 8, 13), (5, 13))), (17, 5, 19, 5))
    plan.door((10, 5, 11, 5))
    plan.door((10, 13, 11, 13))
    plan.door((7, 8, 7, 9), "open")
    plan.door((15, 7, 15, 8))
    plan.door((15, 10, 15, 11), "locked")

    plan.furniture(WOOD, (9, 7, 12, 8), (3, 6, 4, 11), (17, 5, 20, 6))
    plan.furniture(DARK_WOOD, (7, 12, 10, 13), (12, 12, 15, 13), (16, 12, 20, 13))
    plan.chairs((9.5, 6.6), (10.5, 6.6), (11.5, 6.6), (8.6, 7.5), (12.4, 7.5), (18.5, 6.5), (5.5, 12.3))
    plan.paint(LINEN, *(arc(9.5 + n / 2, 7.5, 0.12) for n in range(5)), room(18.6, 5.3, 19.4, 5.7))
    plan.things(BRASS, arc(3.5, 6.7, 0.3), arc(17.6, 5.5, 0.2), arc(12.5, 4.5, 0.22))
    plan.things(IRON, arc(14.2, 5.8, 0.55), room(18.9, 7.9, 19.7, 8.7))
    plan.things(WOOD, arc(5.5, 11.3, 0.55), room(4, 4.2, 6.4, 4.7), room(15, 3.9, 16.6, 4.7))
    plan.things(PLUSH, room(19.1, 10.1, 19.7, 11), *(room(x, 12.25, x + 0.7, 12.75) for x in (16.3, 18.1)))
    plan.things("#6b6a48", room(17.2, 12.25, 17.9, 12.75), room(19, 12.25, 19.7, 12.75))
    return plan


@cache
def cemetery() -> Floorplan:
    plan = Floorplan(22, 16)
    plan.floor((0, 0, 22, 16), "grass", GRASS)
    for path in ((10, 4, 12, 16), (6, 11, 10, 12), (12, 4, 14, 5)):
        plan.floor(path, "gravel", PATH)
    plan.floor((2, 9, 6, 14), "boards", BOARDS)
    plan.floor((14, 2, 20, 7), "flags", STONE)
    plan.fence(line(10, 15, 1, 15, 1, 1, 21, 1, 21, 15, 12, 15))
    plan.walls(room(2, 9, 6, 14), room(14, 2, 20, 7))
    plan.windows((3, 9, 4, 9), (6, 13, 6, 14))
    plan.door((6, 11, 6, 12), "open")
    plan.door((14, 4, 14, 5))

    rows = (*product((2, 4, 6, 8), (2, 5)), (14, 9), (18, 9), (14, 12), (16, 12), (18, 12))
    for x, y in rows:
        plan.things("#6d6044", room(x + 0.15, y + 0.3, x + 0.85, y + 1.8))
        cross = line(x + 0.5, y + 0.1, x + 0.5, y + 1.1), line(x + 0.2, y + 0.45, x + 0.8, y + 0.45)
        plan.stroke(INK, 0.16, *cross)
        plan.stroke(STONE, 0.09, *cross)
    plan.furniture(LINEN, (16, 9, 17, 11))
    plan.paint(PLUSH, arc(16.5, 10.3, 0.2))
    plan.trees(BIRCH, (0.4, 0.6), (11, 1.4), (21.2, 9), (20.8, 14.8), (0.5, 7.6))
    plan.furniture("#6b6a48", (2, 12, 3, 14))
    plan.furniture(WOOD, (3, 9, 5, 10))
    plan.things(LINEN, room(2.2, 12.2, 2.8, 12.6), room(4.7, 12.8, 5.8, 13.8))
    plan.furniture(DARK_WOOD, (19, 3, 20, 6))
    plan.paint(SILVER, *(room(19.3, 3.3 + n * 0.2, 19.7, 3.42 + n * 0.2) for n in range(12)))
    plan.rug(PLUSH, 14.5, 3.9, 18.7, 5.1)
    return plan


@cache
def house() -> Floorplan:
    plan = Floorplan(24, 16)
    plan.floor((0, 0, 24, 16), "grass", GRASS)
    plan.floor((7, 14, 10, 16), "flags", STONE)
    plan.floor((1, 1, 17, 14), "boards", BOARDS)
    plan.floor((1, 9, 6, 14), "bricks", "#b08c6a")
    plan.floor((17, 3, 23, 12), "tiles", "#cfc3a5")
    plan.trees(BIRCH, (20, 0.9), (22.6, 14.4), (19, 14.6))
    plan.walls(room(1, 1, 17, 14), line(1, 7, 17, 7), line(1, 9, 17, 9), line(17, 3, 23, 3, 23, 12, 17, 12))
    plan.walls(line(7, 1, 7, 7), line(10, 1, 10, 7), line(6, 9, 6, 14), line(11, 9, 11, 14))
    plan.windows((18, 3, 22, 3), (23, 4, 23, 11), (18, 12, 22, 12), (13, 14, 15, 14), (3, 14, 4, 14))
    for ends in ((8, 14, 9, 14), (4, 9, 5, 9), (4, 7, 5, 7), (13, 7, 14, 7), (17, 8, 17, 9)):
        plan.door(ends)
    plan.door((8, 9, 9, 9), "open")
    plan.door((11, 11, 11, 12), "open")
    plan.door((8, 7, 9, 7), "locked")
    plan.door((7, 5, 7, 6), "secret")

    plan.rug(PLUSH, 1.6, 7.5, 16.4, 8.5)  # the corridor and the hall
    plan.rug("#55604a", 7.6, 10, 9.4, 13.4)
    plan.things(DARK_WOOD, room(6.2, 10, 6.6, 12.5), arc(10.4, 13.4, 0.3))
    plan.stairs(7.6, 1.3, 9.4, 4.3)
    plan.furniture(WOOD, (13, 10, 16, 11))  # the front office
    plan.furniture(PLUSH, (16, 12, 17, 14))
    plan.paint(LINEN, room(14.1, 10.3, 14.9, 10.7))
    plan.chairs((14.5, 9.6), (12, 13.3), (12.8, 13.3))
    plan.furniture(LINEN, (1, 9, 3, 11))  # the kitchen
    plan.furniture(WOOD, (2, 13, 5, 14))
    plan.paint(IRON, arc(1.7, 10.3, 0.25), arc(2.3, 9.7, 0.25), arc(4.4, 13.5, 0.2))
    plan.rug("#6f7f8c", 2.8, 3, 5.6, 5.6)  # the nursery
    plan.furniture("#d8c0b8", (1, 2, 2, 4))
    plan.furniture(WOOD, (4, 1, 6, 2))
    plan.paint(LINEN, room(1.25, 2.2, 1.75, 2.6), room(4.3, 1.3, 4.8, 1.7))
    plan.things(DARK_WOOD, room(6.35, 4.6, 6.8, 6.4))
    plan.rug(PLUSH, 11, 2, 16, 6)  # the dining room
    plan.furniture(LINEN, (12, 3, 15, 5))
    plan.chairs(*product((12.5, 13.5, 14.5), (2.6, 5.4)), (11.6, 4), (15.4, 4))
    plan.paint(SILVER, arc(12.6, 4, 0.25), arc(14.4, 4, 0.25))
    plan.things("#6f7f8c", room(18, 3.4, 22, 3.7))  # the glass studio
    plan.chairs(*((18.4 + n * 0.8, 4.5) for n in range(5)))
    plan.stroke(DARK_WOOD, 0.08, line(20, 9.1, 20.5, 8.5, 21, 9.1), line(20.5, 8.5, 20.5, 7.7))
    plan.things(INK, room(20.1, 8.2, 20.9, 8.8))
    plan.paint(BRASS, arc(20.3, 8.15, 0.12), arc(20.7, 8.15, 0.12))
    plan.furniture(DARK_WOOD, (21, 11, 23, 12))
    return plan


@cache
def darkroom() -> Floorplan:
    plan = Floorplan(20, 13)
    plan.floor((0, 0, 20, 13), "gravel", "#3a322b")
    plan.floor((1, 2, 8, 11), "bricks", "#a08468")
    plan.floor((8, 1, 19, 12), "flags", STONE)
    plan.stairs(1.2, 8, 2.8, 11)
    plan.walls(room(8, 1, 19, 12), line(8, 2, 1, 2, 1, 11, 8, 11), line(3, 8, 3, 11))
    plan.walls(*(room(x, y, x + 0.3, y + 0.3) for x, y in product((10.85, 15.85), (3.85, 8.85))))
    plan.door((8, 6, 8, 7))

    for y in (3, 4):
        plan.stroke(INK, 0.03, line(1, y, 8, y))
        plan.things(LINEN, *(room(1.5 + n, y, 2.05 + n, y + 0.4) for n in range(6)))
    plan.furniture(DARK_WOOD, (4, 10, 8, 11), (10, 1, 17, 2), (10, 11, 17, 12))
    for n, shelf in product(range(13), (1.5, 11.5)):
        plan.paint(("#55604a", BRASS, "#6f7f8c")[n % 3], arc(10.5 + n / 2, shelf, 0.15))
    plan.paint(SILVER, *(room(4.3 + n * 0.3, 10.3, 4.45 + n * 0.3, 10.7) for n in range(11)))
    plan.furniture(IRON, (12, 5, 15, 8))
    plan.paint(SILVER, room(12.35, 5.35, 14.65, 7.65))
    plan.stroke("#ffffff70", 0.03, *(arc(13.5, 6.5, radius) for radius in (0.3, 0.65, 1.01)))
    plan.furniture(WOOD, (18, 5, 19, 8))
    plan.paint(LINEN, room(18.25, 6.1, 18.75, 6.9))
    plan.chairs((17.5, 5.5))
    return plan
