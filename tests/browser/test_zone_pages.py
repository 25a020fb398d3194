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


def test_a_printout_has_no_hints_or_empty_fields_and_keeps_its_dossier_whole(open_page):
    page = open_page("/c/demo-horror/characters/", user="player1")
    page.get_by_role("link", name="Sheet", exact=True).first.click()
    blanks = page.locator(".hint:visible, .unfilled:visible, #abilities:visible")
    expect(blanks).not_to_have_count(0)
    page.emulate_media(media="print")
    expect(blanks).to_have_count(0)
    expect(page.locator("#dossier")).to_have_css("break-inside", "avoid")


def test_deleting_an_open_sheet_is_told_to_the_gm_and_its_player(open_page):
    player = open_page("/c/demo-horror/characters/", user="player2")
    player.get_by_role("link", name="Sheet", exact=True).first.click()
    expect(player.locator("#sheet")).to_be_visible()
    gm = open_page(player.url, user="gm")
    gm.on("dialog", lambda dialog: dialog.accept())
    gm.click(".sheet-head summary")
    gm.locator(".sheet-head").get_by_role("button", name="Delete").click()
    expect(gm.locator("#characters")).to_be_visible()
    for page in (gm, player):
        expect(page.locator("body")).to_contain_text("is removed from the campaign")


def test_a_stash_rolled_in_a_fight_comes_into_view(open_page):
    gm = open_page(TABLE, user="gm")
    gm.locator("#tools").get_by_role("button", name="Searching").click()
    gm.fill("dialog [name=name]", "Cellar")
    gm.click("dialog footer .primary")
    stash = gm.locator(".loot", has_text="Cellar")
    expect(stash.get_by_role("button", name="Show to the players")).to_be_in_viewport()
