"""An investigator made on a phone, scared in secret and openly, and advanced."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.demo

TABLE = "/c/demo-horror/"


def roll_from_the_table(gm, player, faces):
    gm.goto(player.url)
    gm.get_by_role("button", name="Dice from the table").click()
    gm.fill("dialog [name=faces]", faces)
    with gm.expect_navigation():
        gm.click("dialog .primary")
    player.reload()


def scare(gm, change, *, secret=False):
    gm.click("#mind [hx-get*=shock]")
    gm.check(f"dialog [name=change][value='{change}']")
    gm.fill("dialog [name=cause]", "The wheel turned")
    gm.set_checked("dialog [name=secret]", secret)
    gm.click("dialog .primary")
    expect(gm.locator("dialog")).to_be_hidden()


def test_from_creation_through_a_scare_to_an_advance(open_page):
    gm, player = open_page(TABLE, user="gm"), open_page(f"{TABLE}horror/new/", user="player1", phone=True)
    left = player.locator(".budget output")
    player.fill("[name=name]", "Ida")
    player.get_by_role("button", name="Next").click()
    player.wait_for_url("**/creation/2/")
    roll_from_the_table(gm, player, "6")
    expect(left).to_have_text("2")
    for _point in range(2):
        player.get_by_role("button", name="Intellect +1").click()
    player.get_by_role("button", name="Next").click()
    player.wait_for_url("**/creation/3/")
    roll_from_the_table(gm, player, "20")
    player.fill("[name=shooting]", "65")
    expect(left).to_have_text("350")  # 420 − 35 − 10 × 2 − 5 × 3
    player.select_option("[name=shooting_branch]", "light_arms")
    player.get_by_role("button", name="Next").click()
    player.get_by_role("button", name="Send to the GM").click()
    expect(player.locator("#approval")).to_be_visible()
    gm.goto(player.url)
    gm.get_by_role("button", name="Approve").click()

    scare(gm, -1, secret=True)
    scare(gm, -5)
    expect(gm.locator("#mind")).to_contain_text("Madness 4/20")
    expect(player.locator("#mind")).to_contain_text("Madness 3/20")
    expect(player.locator("#afflictions")).to_contain_text("The wheel turned")

    for dots in ("●○", "●●"):
        gm.click("#f-throwing .derived")
        gm.click("dialog .more summary")
        gm.fill("dialog [name=faces]", "3")
        gm.click("dialog .primary")
        expect(player.locator("#f-throwing .tally")).to_have_text(dots)
    player.get_by_role("button", name="Spend it").click()
    player.click("dialog .primary")
    expect(player.locator("#toast")).to_contain_text("Throwing 15 →")
    expect(player.locator("#f-throwing .derived")).not_to_have_text("15%")
