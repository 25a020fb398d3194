"""A map's file becomes a scene, and a grid is fitted to a picture by hand."""

import json

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.scenes.map_files import uvtt


def test_a_grid_is_fitted_to_a_picture_on_a_phone(site, open_page, tmp_path):
    site.found_campaign("fitted", "gm")
    picture = Image.new("RGB", (1200, 800), "tan")
    for at in range(0, 1200, 40):
        ImageDraw.Draw(picture).rectangle((at, -1, at + 40, 801), outline="black")
    picture.save(tmp_path / "old_crypt [30x20].png")
    page = open_page("/c/fitted/scenes/import/", user="gm", phone=True)
    page.get_by_label("Map file").set_input_files(tmp_path / "old_crypt [30x20].png")
    expect(page.get_by_text("Grid: 30 × 20")).to_be_visible()
    expect(page.get_by_label("Title")).to_have_value("old crypt")

    page.get_by_label("Cells across").fill("300")
    page.get_by_role("button", name="Add the scene").click()
    expect(page.get_by_text("A side must be from 1 to 250")).to_be_visible()
    page.get_by_label("Cells across").fill("15")
    expect(page.get_by_label("Cell size")).to_have_value("80")
    canvas = page.locator("canvas")
    canvas.tap(position={"x": 80, "y": 80})
    canvas.hover(position={"x": 50, "y": 50})
    page.mouse.down()
    canvas.hover(position={"x": 50 + canvas.bounding_box()["height"] / 16, "y": 50})  # a quarter of a cell
    page.mouse.up()
    assert 18 < float(page.get_by_label("Shift right").input_value()) < 22
    page.get_by_role("button", name="Stretch it").click()
    canvas.drag_to(canvas, source_position={"x": 50, "y": 50}, target_position={"x": 70, "y": 70})
    assert 81 < float(page.get_by_label("Cell size").input_value()) < 84
    page.get_by_role("button", name="Add the scene").click()
    page.wait_for_url(lambda url: "import" not in url)

    made = "from scenes.models import Scene; print(Scene.objects.get(campaign__slug='fitted').pk)"
    page.goto(f"/c/fitted/scenes/{site.python(made).split()[-1]}/ground/")
    expect(page.get_by_text("Grid: 14 × 10")).to_be_visible()


def test_a_damaged_map_is_refused_and_a_sound_one_taken(site, open_page, tmp_path):
    site.found_campaign("walled", "gm")
    text = json.dumps(uvtt((1, 1, 5, 1)))
    page = open_page("/c/walled/scenes/import/", user="gm")

    def send(name, content):
        (tmp_path / name).write_text(content)
        page.get_by_label("Map file").set_input_files(tmp_path / name)
        page.get_by_role("button", name="Add the scene").click()

    send("half.dd2vtt", text[:-20])
    expect(page.get_by_text("The file is cut short")).to_be_visible()
    expect(page.get_by_label("Cells across")).to_be_hidden()
    send("Manor.dd2vtt", text)
    page.wait_for_url(lambda url: "import" not in url)
    assert "Manor" in page.content()
