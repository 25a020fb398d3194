"""A GM draws a scene, by mouse and by finger."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.grids import swipe

pytestmark = pytest.mark.demo


class Hand:
    """Points are in cells of a grid 12 wide."""

    def __init__(self, page, phone):
        self.page, self.touch = page, phone

    def take(self, tool):
        self.page.locator(f".tool:has([value={tool}])").click()

    def _place(self, x, y):
        box = self.page.locator("#board .board-art").bounding_box()
        return {"x": box["x"] + x * box["width"] / 12, "y": box["y"] + y * box["width"] / 12}

    def tap(self, x, y):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(**self._place(x, y))

    def drag(self, start, end):
        start, end = self._place(*start), self._place(*end)
        if self.touch:
            swipe(self.page, [start], [end])
        else:
            self.page.mouse.move(**start)
            self.page.mouse.down()
            self.page.mouse.move(**end, steps=3)
            self.page.mouse.up()


@pytest.mark.parametrize(("game", "phone"), [("horror", False), ("zone", True)])
def test_a_gm_prepares_a_house(open_page, game, phone):
    page = open_page(f"/c/demo-{game}/scenes/", user="gm", phone=phone, locale="ru")
    hand, dialog, walls = Hand(page, phone), page.locator("#dialog"), page.locator("[data-walls=wall]")
    page.locator("[hx-get$='scenes/new/']").click()
    for name, value in {"name": "Сторожка", "width": "12", "height": "10", "text": "Пахнет гарью."}.items():
        dialog.locator(f"[name={name}]").fill(value)
    dialog.locator("[value=dark]").check()
    dialog.locator(".primary").click()
    expect(page.locator("#hint")).not_to_be_empty()
    page.locator("[data-zoom=fit]").click()
    page.wait_for_function("() => !document.getAnimations().length")

    hand.drag((1.1, 0.9), (9.2, 7.1))
    expect(walls).to_have_attribute("d", re.compile("M256 256L2304 256"))
    hand.take("wall")
    for point in ((5, 1), (5, 4), (5, 7), (5, 7)):
        hand.tap(*point)
    expect(walls).to_have_attribute("d", re.compile("M1280 1024L1280 1792"))
    hand.take("door")
    page.locator(".options [name=state]").select_option("locked")
    hand.tap(5.1, 2.5)
    door = page.locator("[data-shape=segment]")
    expect(door).to_have_attribute("data-numbers", "5.0 2.0 5.0 3.0")
    hand.take("window")
    hand.drag((2, 1), (4, 1))
    hand.take("light")
    hand.tap(7.5, 2.5)
    hand.take("entrance")
    hand.tap(2.5, 5.5)
    expect(page.locator("#entrance")).to_have_attribute("transform", "translate(2 5)")

    hand.take("foes")
    hand.tap(7.5, 5.5)
    for row in (0, 0, 1):
        dialog.locator("[data-count='1']").nth(row).click()
    dialog.locator(".primary").click()
    expect(page.locator("#board .token")).to_have_count(3)
    hand.take("select")
    hand.drag((7.5, 5.5), (3.5, 3.5))
    expect(page.locator(".token[data-cell='3,3']")).to_have_count(1)
    hand.tap(5, 2.5)
    expect(dialog.locator("[value=locked]")).to_be_checked()
    dialog.locator(".danger").click()
    expect(door).to_have_count(0)
    hand.take("erase")
    hand.drag((3.5, 0.3), (3.5, 1.6))
    expect(page.locator("[data-walls=window]")).to_have_count(0)
    for _ in range(2):
        page.locator("[data-step=undo]").click() if phone else page.keyboard.press("Control+z")
    expect(door).to_have_count(1)
    expect(page.locator("[data-walls=window]")).to_have_count(1)

    page.locator("[hx-get$='line-up/']").click()
    expect(dialog.locator("#forecast-wins")).to_be_visible()
    dialog.locator("[data-close]").click()
    page.locator("[href$='preview/']").click()
    page.locator("[data-zoom=fit]").wait_for()
    expect(page.locator(".token.current")).to_have_attribute("data-cell", "2,5")
    hand.tap(3.5, 4.5)
    expect(page.locator(".token.current")).to_have_attribute("data-cell", "3,4")
    page.locator("[name=plan]").check()
    page.goto(f"/c/demo-{game}/scenes/")
    page.locator("[hx-get$='new-picture/']").click()
    dialog.locator("[name=name]").fill("Трактир")
    dialog.locator(".primary").click()
    page.locator("[hx-get$='new-exit/']").click()
    dialog.locator("[name=target_id]").select_option(label="Сторожка")
    dialog.locator(".primary").click()
    expect(page.locator("#editor-marks")).to_contain_text("Сторожка")
    page.goto(f"/c/demo-{game}/scenes/")
    page.locator(".scene-card", has_text="Сторожка").locator(".primary").click()
    expect(page.locator(".token[data-cell='2,5']")).to_have_count(1)
