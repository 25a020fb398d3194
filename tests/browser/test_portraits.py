"""Cropping a photograph on a phone, by touch and by keyboard."""

from io import BytesIO

import pytest
from PIL import ExifTags, Image
from playwright.sync_api import expect

from tests.browser.grids import swipe

pytestmark = pytest.mark.demo
RED, GREEN, BLUE = range(3)


def photograph():
    """It lies on its side. Upright, it is three squares: red on top, then green, then blue."""
    image, exif = Image.new("RGB", (1800, 600), "lime"), Image.Exif()
    image.paste("red", (0, 0, 600, 600))
    image.paste("blue", (1200, 0, 1800, 600))
    exif[ExifTags.Base.Orientation] = 6
    image.save(file := BytesIO(), "JPEG", exif=exif)
    return {"name": "IMG_1.jpg", "mimeType": "image/jpeg", "buffer": file.getvalue()}


def cropped(page, frame_it):
    """The colours at the top and the bottom of the portrait that is saved."""
    face = page.locator(".portrait img")
    before = face.get_attribute("src")
    face.tap()
    page.locator("dialog[open] input[type=file]").set_input_files(photograph())  # not the last, closed one
    expect(page.locator("dialog canvas")).to_be_visible()
    frame_it(page.locator("dialog canvas"))
    page.get_by_role("button", name="Save").tap()
    expect(face).not_to_have_attribute("src", before)
    saved = Image.open(BytesIO(page.request.get(face.get_attribute("src")).body())).convert("RGB")
    return [pixel.index(max(pixel)) for pixel in (saved.getpixel((96, 8)), saved.getpixel((96, 184)))]


def test_a_player_crops_a_photograph(open_page):
    page = open_page("/c/demo-zone/characters/", user="player1", phone=True)
    page.get_by_role("link", name="Sheet").first.tap()

    def touch(canvas, *steps):
        """Each step is how far down the frame each finger is."""
        box = canvas.bounding_box()
        x = box["x"] + box["width"] / 2
        swipe(page, *([{"x": x, "y": box["y"] + box["height"] * y} for y in step] for step in steps))

    def drag_up(canvas):
        touch(canvas, [0.9], [0.5], [0.1])

    def pinch_into_the_middle(canvas):
        touch(canvas, [0.8], [0.5], [0.4])
        touch(canvas, [0.4, 0.6], [0.3, 0.7], [0.2, 0.8])

    def keys_to_the_top(canvas):
        for _press in range(14):
            canvas.press("ArrowDown")

    assert cropped(page, lambda canvas: None) == [RED, GREEN]  # it opens on squares 0.5 to 1.5
    assert cropped(page, drag_up) == [GREEN, BLUE]  # 1.3 to 2.3
    assert cropped(page, pinch_into_the_middle) == [GREEN, GREEN]  # 0.9 to 1.9, then its middle third
    assert cropped(page, keys_to_the_top) == [RED, RED]
