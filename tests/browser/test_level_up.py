"""From the GM's award to a level taken on a phone."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.demo

TABLE = "/c/demo-zone/"


def test_a_player_takes_the_level_that_the_gm_awards(open_page):
    """Прохор has Intellect 8, so 14 points; his medicine is 22 and a focus, and its perk needs 25."""
    gm, player = open_page(TABLE, user="gm"), open_page(TABLE, user="player2", phone=True)
    offer = player.get_by_role("link", name="Level up")
    expect(offer).to_have_count(0)
    gm.locator("[hx-get$='/award/']").dispatch_event("click")
    gm.fill("dialog [name=xp]", "3000")
    gm.click("dialog .primary")

    offer.click()
    left, perk = player.locator("#points-left"), player.locator("[name=perk][value=field-medic]")
    expect(left).to_have_text("14")
    expect(perk).to_be_disabled()
    more = player.get_by_role("button", name="Medicine +1")
    for _point in range(7):
        more.click()
    expect(more).to_be_disabled()
    expect(left).to_have_text("7")
    perk.check()

    player.get_by_role("button", name="Take the level").click()
    expect(player.get_by_role("alert")).to_contain_text("7 spent, of 14")
    expect(perk).to_be_checked()
    player.fill("[name=science]", "5")
    player.fill("[name=repair]", "2")
    expect(player.get_by_role("button", name="Repair +1")).to_be_disabled()
    player.get_by_role("button", name="Take the level").click()

    expect(player.locator("#traits")).to_contain_text("Field surgeon")
    expect(player.locator("#f-skill-medicine .figure")).to_have_text("29")
    expect(offer).to_have_count(0)
    expect(gm.locator("main")).to_contain_text("Прохор takes level 3")
