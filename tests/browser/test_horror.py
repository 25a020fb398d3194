"""A night of Horror: a character is made, scared, attacked, throws badly, and learns from it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.grids import cell_of, centre, drag, show_whole, tap, token

pytestmark = pytest.mark.demo

TABLE = "/c/demo-horror/"


def press(page, name, within="body"):
    area = page.locator(within)
    area.get_by_role("button", name=name).or_(area.get_by_role("link", name=name)).first.click()


def submit(page, faces=None):
    if faces:
        page.locator("dialog summary", has_text="More").click()
        page.fill("dialog [name=faces]", faces)
    page.click("dialog footer .primary")
    expect(page.locator("#dialog")).to_be_hidden()


def act_as(gm, name):
    gm.locator("#fight li", has_text=name).get_by_role("link").first.click()
    expect(gm.locator(".actor-name")).to_have_text(name)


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
    expect(gm.locator("#dialog")).to_be_hidden()


def create(gm, page, name):
    page.goto(f"{TABLE}horror/new/")
    left = page.locator(".budget output")
    page.fill("[name=name]", name)
    press(page, "Next")
    page.wait_for_url("**/creation/2/")
    roll_from_the_table(gm, page, "6")
    expect(left).to_have_text("0")  # the points start out shared evenly
    for stat, value in {"strength": 5, "agility": 5, "intellect": 5, "charisma": 6, "sanity": 4}.items():
        page.fill(f"[name={stat}]", str(value))
    expect(left).to_have_text("2")
    for _point in range(2):
        press(page, "Strength +1")
    press(page, "Next")
    page.wait_for_url("**/creation/3/")
    press(page, "Roll for points")
    expect(left).to_have_text(re.compile(r"[45]\d\d"))
    points = int(left.inner_text())
    page.fill("[name=shooting]", "65")
    expect(left).to_have_text(str(points - 70))  # 35 + 10 × 2 + 5 × 3
    page.select_option("[name=shooting_branch]", "light_arms")
    for skill in ("melee", "throwing"):
        page.fill(f"[name={skill}]", "50")
    press(page, "Spread the rest evenly")
    expect(page.locator("output")).to_have_text("0")
    expect(page.locator("[name=throwing]")).to_have_value("50")
    press(page, "Next")
    page.click("#shelf-explosive summary")
    page.click("#o-dynamite button")
    expect(page.locator("#shop")).to_contain_text(re.compile("In the pack.*dynamite", re.S))
    press(page, "Send to the GM")
    expect(page.locator("#approval")).to_be_visible()


def start_the_fight(gm):
    press(gm, "Start a fight")
    press(gm, "Your own foe")
    gm.fill("dialog [name=name]", "Shade")
    gm.fill("dialog [name=attack_damage]", "1")
    gm.fill("dialog [name=strength]", "10")
    submit(gm, faces="1 1 10 1")  # by name: two of the demo's party, the newcomer, and then the foe
    press(gm, "A blank grid")
    show_whole(gm)


def test_from_creation_through_a_scare_a_parry_and_a_scattered_grenade_to_an_advance(open_page):
    gm, player = open_page(TABLE, user="gm"), open_page(user="player1", phone=True)
    press(gm, "End the fight")
    submit(gm)  # the demo's knife is still on its way, so the GM may type its dice
    gm.click("#plan .menu > summary")
    press(gm, "Close the scene")
    create(gm, player, "Яна")
    gm.goto(player.url)
    press(gm, "Approve")
    expect(player.locator("#approval")).to_be_hidden()

    gm.goto(TABLE)
    press(gm, "Stress", "#tools")
    gm.locator("dialog label", has_text="−3").click()
    submit(gm)
    expect(player.get_by_role("meter", name="Stress")).to_have_attribute("aria-valuenow", "2")
    gm.goto(player.url)
    scare(gm, -1, secret=True)
    scare(gm, -5)
    expect(gm.locator("#mind")).to_contain_text("Madness 7/16")  # 2 at stress 0, 4 beyond, 1 more
    expect(player.locator("#mind")).to_contain_text("Madness 6/16")
    expect(player.locator("#afflictions")).to_contain_text("The wheel turned")
    gm.click("#f-lockpicking .derived")
    submit(gm, faces="3")
    expect(player.locator("#f-lockpicking .tally")).to_have_text("●○")

    gm.goto(TABLE)
    start_the_fight(gm)
    player.goto(TABLE)
    show_whole(player)
    x, y = cell_of(gm, "Яна")
    drag(gm, cell_of(gm, "Shade"), (x + 1, y))
    expect(token(player, "Shade")).to_have_attribute("data-cell", f"{x + 1},{y}")
    act_as(gm, "Shade")
    gm.locator(".weapons button").first.click()
    expect(gm.locator("dialog [name=target]:checked")).to_be_focused()  # so that Enter attacks
    gm.locator("dialog label.choice", has_text="Яна").click()
    submit(gm, faces="30")
    press(player, "Parry it 20%")
    expect(gm.locator("#journal")).to_contain_text("Яна, Parry")

    expect(player.get_by_role("button", name="Parry it")).to_be_hidden()
    player.locator("[data-aim-url]").click()
    tap(player, (x + 8, y))
    expect(player.locator("dialog .blast")).to_be_visible()
    expect(player.locator("#odds")).to_contain_text(
        "Chance of success: 10%"
    )  # 50, a cell too far, a quick draw
    press(player, "Close", "dialog")
    act_as(gm, "Яна")
    show_whole(gm)
    gm.locator("[data-aim-url]").click()
    gm.mouse.click(*centre(gm, (x + 8, y)))
    submit(gm, faces="1 25 4")  # missed by 15: two cells to the right
    expect(player.locator("#board .charge")).to_have_attribute("data-cell", f"{x + 10},{y}")

    press(player, "End turn")
    expect(gm.locator("#end-turn")).to_be_hidden()
    for _ in range(3):
        gm.goto(TABLE)
        current = gm.locator(".actor-name").inner_text()
        press(gm, "End turn")
        expect(gm.locator(".actor-name")).not_to_have_text(current)
    for _ in range(2):
        press(gm, "Fists", ".weapons")
        submit(gm, faces="1")
    press(player, "Spend it")
    player.locator("dialog label.choice").first.click()
    submit(player)
    expect(gm.locator("#journal")).to_contain_text(re.compile(r"50 → 5[1-8]"))
