"""The photographs, and the station at dawn."""

from functools import cache
from io import BytesIO
from random import Random

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from campaigns.files.uploads import Picture, Stored, encoded
from demo import portraits, skyline
from demo.scenery import arc, line, room

# The party as it sat for the photograph, from the left: a portrait's seed and traits.
SITTERS = {
    "bugrov": "stout moustache cap jacket",
    "arsenyev": "thin beard glasses parted suit",
    "nina": "woman bun fair smile scarf",
    "moroz": "woman young bob dark smile blouse",
    "ozolin": "woman stern short uniform",
}
CARD, GILT, OVAL = "#2b211b", "#b89a5a", (230, 300)


def _portrait(seed: str, traits: str) -> Image.Image:
    return Image.open(BytesIO(portraits.drawn("horror", seed, traits).content)).convert("RGB")


def _scrape(face: Image.Image) -> Image.Image:
    face, about = face.filter(ImageFilter.GaussianBlur(22)), Random(1).gauss
    for _stroke in range(420):
        x, y = about(OVAL[0] / 2, 30), about(OVAL[1] / 2, 60)
        ImageDraw.Draw(face).line((x - 14, y + 30, x + about(14, 6), y - 30), "#f3ecda")
    return face


@cache
def photograph(*, scraped: bool) -> Picture:
    card, oval = Image.new("RGB", (900, 700), CARD), Image.new("L", (2 * OVAL[0], 2 * OVAL[1]))
    ImageDraw.Draw(oval).ellipse((0, 0, *oval.size), 255)
    pen = ImageDraw.Draw(card)
    for margin, width in ((14, 3), (24, 1)):
        pen.rounded_rectangle((margin, margin, 900 - margin, 700 - margin), 18, outline=GILT, width=width)
    corners = (65, 42), (65, 358), (335, 200), (605, 358), (605, 42)
    for (seed, traits), (x, y) in zip(SITTERS.items(), corners, strict=True):
        face = ImageOps.fit(_portrait(seed, traits), OVAL)
        pen.ellipse((x - 4, y - 4, x + OVAL[0] + 4, y + OVAL[1] + 4), GILT)
        card.paste(_scrape(face) if scraped and seed == "nina" else face, (x, y), oval.reduce(2))
    return encoded(card)


@cache
def negative() -> Picture:
    return encoded(ImageOps.invert(_portrait("asya", "woman young braid dark smile blouse").convert("L")))


def dawn() -> Stored:
    station = line(92, 60, 92, 48, 89, 48, 97, 41, 131, 41, 139, 48, 136, 48, 136, 60)
    tower = line(144, 60, 145, 40, 142, 38, 142, 31, 147, 26, 152, 31, 152, 38, 149, 40, 150, 60)
    engine = line(44, 58, 44, 47, 53, 47, 53, 51, 66, 51, 66, 45, 69, 45, 69, 51, 72, 52, 72, 56, 75, 58)
    cars = [room(x, 49, x + 19, 58) for x in (2, 23)]
    wheels = [arc(x, 58, 2) for x in (6, 17, 27, 38, 48, 56, 62, 68)]
    smoke = [arc(67 - n * n * 0.9, 43 - n * 2.2, 1.2 + n * 0.5) for n in range(6)]
    windows = [room(x, 51, x + 2, 54) for x in (5, 10, 15, 26, 31, 36, 48, 98, 106, 120, 128)]
    shapes = [station, tower, engine, *cars, *wheels, *smoke, room(104, 36, 106, 42)]
    return skyline.paint(("#46567a", "#f0b98a"), "#ffe9b8", shapes, [*windows, arc(82, 38, 4)])
