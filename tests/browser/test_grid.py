"""The grid under a mouse, a finger and a keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.grids import centre, drag, tap, token

pytestmark = pytest.mark.demo

TABLE = "/c/demo-zone/"


def test_the_gm_lays_out_a_grid_and_a_player_moves_on_it(open_page):
    gm, player = open_page(TABLE, user="gm"), open_page(TABLE, user="player2", phone=True)
    gm.get_by_role("button", name="Lay out a grid").click()
    gm.click("dialog .primary")
    expect(player.locator(".token.foe").first).to_be_in_viewport()
    gm.get_by_role("button", name="Show the whole grid").click()
    gm.get_by_role("button", name="Just place").click()
    start = tuple(map(int, token(gm, "Прохор").get_attribute("data-cell").split(",")))
    drag(gm, start, (2, 2))
    expect(token(player, "Прохор")).to_have_attribute("data-cell", "2,2")

    player.get_by_role("button", name="Show the whole grid").click()
    view = centre(player, (0, 0))
    gm.get_by_role("button", name="Walls").click()
    drag(gm, (3, 0), (3, 3))
    gm.get_by_role("button", name="Fog", exact=True).click()
    drag(gm, (12, 0), (19, 13))
    expect(player.locator(".token.foe")).to_have_count(0)
    expect(player.locator("#order")).not_to_contain_text("Bandit")
    assert centre(player, (0, 0)) == view

    tap(player, (3, 1))
    player.get_by_role("button", name="Move here").click()
    expect(player.locator("#toast")).to_have_text("There is a wall there.")

    player.focus("#grid-window")
    player.dispatch_event("#grid-window", "keydown", {"key": "ф", "code": "KeyA"})
    player.keyboard.press("ArrowUp")
    player.keyboard.press("Enter")
    expect(token(gm, "Прохор")).to_have_attribute("data-cell", "1,1")
    expect(player.locator(".reach")).to_have_count(0)
