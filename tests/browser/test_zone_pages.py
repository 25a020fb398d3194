"""What only a browser can show of Zone's shop, sheet and table."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.demo

TABLE = "/c/demo-zone/"


def test_the_shop_filters_as_one_types_and_stays_filtered_after_a_purchase(open_page):
    page = open_page(f"{TABLE}zone/new/", user="player1", phone=True)
    page.fill("[name=name]", "Ash")
    for _step in range(4):
        page.click("main .primary")
    page.check("[value=medicine]")
    page.check("[value=blades]")
    for _step in range(3):
        page.click("main .primary")
    page.locator("[name=q]").press_sequentially("hunting kn")
    expect(page.locator(".shelf li")).to_have_count(1)
    page.click("#o-knife button")
    expect(page.get_by_role("button", name="Put back: Hunting knife")).to_be_visible()
    expect(page.locator(".shelf li")).to_have_count(1)


def test_the_gms_printout_leaves_out_a_resistance_that_the_player_does_not_know(open_page):
    gm = open_page(TABLE, user="gm")
    gm.click(".actor-name")
    resistance = gm.locator("#f-stat-resistance .figure")
    expect(resistance).to_be_visible()
    gm.emulate_media(media="print")
    expect(resistance).to_be_hidden()
    expect(gm.locator("#f-stat-strength .figure")).to_be_visible()


def test_a_stash_rolled_in_a_fight_comes_into_view(open_page):
    gm = open_page(TABLE, user="gm")
    gm.locator("#tools").get_by_role("button", name="Searching").click()
    gm.fill("dialog [name=name]", "Cellar")
    gm.click("dialog footer .primary")
    stash = gm.locator(".loot", has_text="Cellar")
    expect(stash.get_by_role("button", name="Show to the players")).to_be_in_viewport()
