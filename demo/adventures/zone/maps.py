"""The five maps, from west to east along the line."""

from functools import cache

from demo.adventures.outdoors import Outdoors
from demo.scenery import arc, line, room

GRASS, BLADES, MUD, CINDER = "#66703f", "#8d9450", "#75654a", "#5c5a52"
BIRCH, FIR, RUST = "#b9963a", "#46603a", "#8a4f32"
CONCRETE, BRICK, GLASS, WOOD, STEEL = "#97958a", "#c2ab8c", "#8fc3cf", "#8a6a44", "#66757a"


@cache
def halt() -> Outdoors:
    c = Outdoors((22, 14), GRASS, (MUD, room(16, 5, 23, 10)), (CINDER, room(-1, 10, 23, 13)))
    c.grass(BLADES, (0, 0, 22, 14))
    c.track((0, 11.5), (22, 11.5))
    c.floor((0, 7, 17, 10), "flags", CONCRETE)
    c.stroke("#d9cf9a", 0.1, line(0, 9.75, 17, 9.75))
    c.floor((3, 2, 9, 7), "tiles", "#a89f86")
    c.floor((9, 2, 16, 7), "boards", WOOD)
    c.floor((18, 1, 21, 5), "flags", CINDER)
    c.block("#6d4a2f", (3.2, 4.05, 7, 4.7))  # the counter
    c.barrel("#c79a3c", 3.7, 4.35, 0.25)
    c.block(WOOD, (3.3, 2.2, 6.5, 2.65))
    c.litter("#7fae8a", (3.5, 2.35, 6.3, 2.5), 30, 0.06)
    for x, y in ((4.5, 6), (8, 3), (7.9, 5.9)):
        c.barrel("#d5cdb4", x, y, 0.42)
    for box in ((9.3, 2.3, 12.7, 2.8), (12.2, 4, 12.75, 6.5), (4, 7.3, 6, 7.8), (13, 7.3, 15, 7.8)):
        c.block("#56704f", box)
    c.litter("#b07ad0", (14.2, 7.4, 14.8, 7.7), 70, 0.06)  # asters
    c.block("#5d3f2a", (13.9, 2.3, 15.7, 3.2))
    c.block("#e3dcc4", (14.3, 2.5, 14.8, 3))
    c.block("#7a4a44", (15, 4.8, 15.8, 6.7))
    for x, y in ((x, y) for x in (18.3, 20.1) for y in (1.3, 2.1, 2.9)):
        c.block("#2f3a40", (x, y, x + 0.6, y + 0.65))  # batteries
    c.stroke("#1b1c16", 0.05, line(20.8, 5, 21.4, 8, 21.2, 11.1))
    c.block("#d9d9cf", (18, 7, 20, 9), cover=True)  # the Institute's lorry
    c.block("#4f7fa3", (20, 7.15, 21, 8.85))
    c.block("#c9772e", (18.4, 7.5, 19.6, 8.5))
    c.wall(BRICK, room(3, 2, 16, 7), line(9, 2, 9, 7), line(13, 2, 13, 7))
    c.wall(STEEL, room(18, 1, 21, 5))
    c.wall(GLASS, line(4, 7, 6, 7), line(11.5, 7, 12.5, 7), line(14, 7, 15, 7), kind="window")
    c.wall(STEEL, line(0.2, 7, 0.2, 0.3, 21.7, 0.3, 21.7, 6), kind="low")
    for ends in ((7, 7, 8, 7), (10, 7, 11, 7), (9, 4, 9, 5)):
        c.door(ends, "open")
    c.door((13, 3, 13, 4))
    c.door((19, 5, 20, 5))
    c.trees(BIRCH, *line(1.5, 2, 1.4, 4.8, 3, 13.7, 12, 13.9, 19, 13.8))
    c.litter(BIRCH, (0, 7, 22, 14), 1.2)
    return c


@cache
def crossing() -> Outdoors:
    c = Outdoors((22, 14), "#6b7040", (CINDER, room(-1, 6, 23, 9)), (MUD, arc(18, 11.5, 2.6)))
    c.grass(BLADES, (0, 0, 22, 14), 4)
    c.floor((9, 0, 13, 14), "gravel", "#6c6c68")
    c.stroke("#d8d4bd", 0.08, *(line(11, y, 11, y + 0.8) for y in range(0, 14, 2)))
    c.grass(BLADES, (9, 0, 13, 14), 0.6)
    c.track((0, 7.5), (22, 7.5))
    for left, y in ((8.6, 5.6), (10.4, 9.4)):  # the barriers
        c.stroke("#e6e0cf", 0.16, line(left, y, left + 3, y))
        c.stroke("#b23a2a", 0.16, *(line(left + x, y, left + x + 0.5, y) for x in range(3)))
    c.floor((11, 2, 18, 5), "boards", "#55524a")  # the bus
    for x, y in ((x, y) for x in (12.3, 13.3, 15.2, 16.2) for y in (2.2, 4.1)):
        c.block("#8a4a3a", (x, y, x + 0.6, y + 0.7))
    c.wall("#d6a52f", room(11, 2, 18, 5))
    c.wall(GLASS, line(12, 2, 17, 2), line(11, 2.5, 11, 4.5), line(12, 5, 13.5, 5), kind="window")
    c.door((14, 5, 15, 5), "open")
    c.floor((4, 10, 8, 13), "boards", WOOD)  # the keeper's hut
    c.block("#5d3f2a", (4.2, 12, 5.8, 12.8))
    c.barrel("#3a3a38", 7.4, 12.4)
    c.wall(BRICK, room(4, 10, 8, 13))
    c.wall(GLASS, line(8, 10.5, 8, 11.5), kind="window")
    c.door((5, 10, 6, 10))
    c.block("#4d3b2c", (4, 4, 7, 5), cover=True)
    c.stroke("#2a2018", 0.04, line(4, 4.33, 7, 4.33), line(4, 4.66, 7, 4.66))
    c.block(CONCRETE, (15, 10, 16, 11), cover=True)
    c.litter("#ddd6c0", (16.5, 10.5, 19.5, 12.5), 5, 0.05)  # bones
    c.litter("#6e1f18", (13, 5.4, 21, 6.3), 3, 0.05)
    c.trees(FIR, *line(0.8, 1, 2.8, 0.6, 5.5, 1, 1, 12.8, 20.8, 1, 21.2, 3.2, 21.2, 13))
    c.trees(BIRCH, *line(7.6, 1.6, 1.2, 3.4, 14.4, 13.2))
    return c


@cache
def yard() -> Outdoors:
    scorched = (("#3f3c38", arc(x, y, 1.4)) for x, y in ((7, 7), (17.5, 6.8), (13, 12)))
    c = Outdoors((24, 14), CINDER, (GRASS, room(-1, -1, 25, 1)), (GRASS, room(-1, 11.6, 9, 15)), *scorched)
    c.grass("#8a8450", (0, 0, 24, 14), 1.5)
    for y in (3, 7, 10):
        c.track((0, y), (24, y))
    c.track((1, 7), (7, 10), ballast=False)
    c.track((17, 3), (23, 7), ballast=False)
    for left, top, colour in ((4, 2, RUST), (12, 2, "#56704f"), (9, 6, RUST), (16, 9, "#5b6c80")):
        c.floor((left, top, left + 5, top + 2), "boards", "#6f5a40")
        c.block(WOOD, (left + 4.1, top + 0.2, left + 4.8, top + 0.9))
        c.wall(colour, room(left, top, left + 5, top + 2))
    c.door((6, 4, 7, 4), "open")
    c.door((13, 4, 14, 4), "open")
    c.door((15, 2, 16, 2), "open")
    c.door((11, 8, 12, 8))
    c.door((18, 9, 19, 9), "locked")
    c.block("#34373a", (4, 9.1, 9, 10.9), cover=True)  # a tank wagon
    c.stroke("#5d6367", 0.35, line(4.2, 9.8, 8.8, 9.8))
    c.barrel(RUST, 6.5, 10, 0.45)
    for spot in ((2.5, 5), (10.5, 4.9), (21.5, 12), (22.2, 12.5), (21.4, 12.8)):
        c.barrel(RUST, *spot)
    c.litter("#d8e6ea", (9, 0.2, 11, 2), 22, 0.03)  # rime
    c.trees(BIRCH, *line(1, 13, 4, 13.4, 22.8, 0.6, 1, 0.5))
    return c


@cache
def post() -> Outdoors:
    c = Outdoors((20, 14), "#5f6b42", (CINDER, room(-1, 11, 21, 14)), (MUD, room(1, 6, 6, 11)))
    c.grass(BLADES, (0, 0, 20, 14))
    c.track((0, 12.5), (20, 12.5))
    c.floor((5, 6, 17, 10), "flags", CONCRETE)
    c.floor((5, 1, 11, 6), "tiles", "#8d9a8c")
    c.floor((11, 1, 17, 6), "boards", WOOD)
    for y in (1.2, 3.1):  # racks of relays
        c.block("#3b4648", (5.3, y, 9, y + 0.7))
        c.litter("#d9a441", (5.5, y + 0.2, 8.8, y + 0.5), 24)
    c.block("#5d3f2a", (9.6, 1.2, 10.8, 2))
    c.block("#4d6660", (12, 1.2, 16, 2.1))  # the panel
    c.stroke("#e3dcc4", 0.04, line(12.3, 1.65, 15.7, 1.65), line(13, 1.65, 13.4, 1.4, 14.6, 1.4))
    c.disc("#e0402a", 15.2, 1.65, 0.1)
    c.barrel("#22221f", 16.4, 2.5, 0.25)
    c.block("#7a4a44", (16, 3.9, 16.8, 5.8))
    c.block(STEEL, (9, 7, 10, 9), cover=True)
    c.block("#56704f", (11.5, 9.25, 14, 9.8))
    c.block(RUST, (15.2, 8.9, 16.8, 9.8))
    c.litter("#e3dcc4", (10, 6.3, 16.5, 9.2), 7, 0.03)  # punched out of tickets
    c.block("#4d3b2c", (1, 4, 3, 5), cover=True)
    c.wall(BRICK, room(5, 1, 17, 10), line(5, 6, 17, 6), line(11, 1, 11, 6))
    c.wall(GLASS, line(7, 10, 9, 10), line(12, 10, 14, 10), line(17, 2, 17, 4), kind="window")
    c.door((5, 8, 5, 9))
    c.door((7, 6, 8, 6), "locked")
    c.door((13, 6, 14, 6))
    c.trees(FIR, *line(1, 1, 3.2, 1.4, 19, 6.5, 19, 9))
    return c


@cache
def bridge() -> Outdoors:
    banks, river = line(3, -1, 15, -1, 14, 7, 15, 15, 3, 15, 4, 7), line(5, -1, 13, -1, 13, 15, 5, 15)
    c = Outdoors(
        (26, 14), "#687144", (CINDER, room(-1, 5.5, 27, 8.5)), ("#9a8c66", banks), ("#3c5f66", river)
    )
    c.ripples((5.3, 0, 12.7, 14))
    c.grass(BLADES, (0, 0, 3.5, 14))
    c.grass(BLADES, (14.5, 0, 26, 14))
    c.fill("#00000059", room(5, 9, 13, 9.9))
    c.floor((4, 5, 14, 9), "boards", "#6b5a48")
    c.track((0, 7), (4, 7))
    c.track((14, 7), (26, 7))
    c.track((4, 7), (14, 7), ballast=False)
    for y, out in ((5, 4.4), (9, 9.6)):  # the trusses
        c.stroke(RUST, 0.1, [(x, out if x % 2 else y) for x in range(4, 15)], line(5, out, 13, out))
        c.wall(RUST, line(4, y, 14, y), kind="window")
    c.barriers["window"] += [line(x, top, x, top + 5) for x in (5, 13) for top in (0, 9)]  # the water's edge
    c.block(STEEL, (16.1, 4.1, 16.9, 4.9))  # the cabinet, and the signal
    c.barrel("#22221f", 17.5, 5.3, 0.36)
    c.disc("#ff4a30", 17.5, 5.3, 0.17)
    c.floor((20, 1, 24, 4), "boards", WOOD)
    c.block("#56704f", (22.9, 1.2, 23.8, 1.9))
    c.wall(BRICK, room(20, 1, 24, 4))
    c.wall(GLASS, line(20, 2, 20, 3), kind="window")
    c.door((21, 4, 22, 4), "open")
    c.wall("#b5a476", line(19, 4, 19, 6), line(18, 9, 19, 9, 19, 11), line(15, 3, 15, 5), kind="low")
    c.block(CONCRETE, (22, 10, 24, 11), cover=True)
    c.block("#4d3b2c", (8, 5.1, 9, 6), cover=True)
    c.trees(BIRCH, *line(1, 1.5, 1.4, 12, 16.5, 12.8, 17, 0.8))
    c.trees(FIR, *line(25, 12.8, 21, 13.4, 25.4, 1))
    return c
