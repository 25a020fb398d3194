"""The GM rolls, edits and reveals a stash; two players share it from their phones."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.demo

TABLE = "/c/demo-zone/"


def test_loot_goes_from_the_gms_dice_to_two_packs(open_page):
    gm = open_page(TABLE, user="gm")
    first, second = (open_page(TABLE, user=user, phone=True) for user in ("player1", "player2"))
    crate, on_first, on_second = (page.locator(".loot", has_text="Old crate") for page in (gm, first, second))

    gm.locator("#tools").get_by_role("button", name="Searching").click()
    gm.fill("dialog [name=name]", "Old crate")
    gm.click("dialog .more summary")
    gm.fill("dialog [name=faces]", "3 2 2 8 7 2 3 5")  # money, 5 × 100 × 2, and the GM's choice
    gm.click("dialog footer .primary")
    expect(crate.locator("li").first).to_contain_text("1000")
    crate.get_by_role("button", name="Choose").click()
    gm.fill("#item-search", "bandage")
    gm.click("#found [value=bandage]")
    expect(crate).to_contain_text("Bandage")
    first.reload()
    expect(on_first).to_have_count(0)

    crate.get_by_role("button", name="Show to the players").click()
    expect(on_second.locator("li")).to_have_count(2)
    stale = on_second.locator("li", has_text="Bandage").locator("[hx-post]").get_attribute("hx-post")
    on_first.locator("li", has_text="Bandage").get_by_role("button", name="Take").click()
    expect(on_second.locator("li")).to_have_count(1)
    csrf = {"X-CSRFToken": second.locator("body").get_attribute("data-csrf")}
    assert second.request.post(stale, headers=csrf).status == 409
    on_second.get_by_role("button", name="Take").click()

    expect(crate).to_have_count(0)
    expect(gm.locator("#journal")).to_contain_text("Галка takes: Bandage")
    expect(gm.locator("#journal")).to_contain_text("Прохор takes: money (1000)")
