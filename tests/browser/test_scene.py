"""A dark house, played by a GM, two phones and a TV."""

from playwright.sync_api import expect

from tests.browser.grids import cell_of, centre, click, drag, tap, token

TABLE = "/c/house/"
BUILD = """
from campaigns.models import User
from campaigns.viewer import viewer_for
from tests.scenes.stages import house
from tests.zone import stalker
gm, ash, birch = (viewer_for(User.objects.get(username=name), "house") for name in ("gm", "ash", "birch"))
stalker(gm, ash), stalker(gm, birch, "Birch")
house(gm, foes=[(9, 3)], lights=[(3, 3, 4), (9, 4, 3)], daylight="dark", text="It smells of damp.")
"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_the_party_explores_points_measures_and_fights(site, open_page):
    site.found_campaign("house", "gm", "ash", "birch", then=BUILD)
    gm, tv = open_page(TABLE, user="gm"), open_page(f"{TABLE}screen/", user="gm")
    ash, birch = (open_page(TABLE, user=name, phone=True) for name in ("ash", "birch"))
    press(gm, "House")
    press(gm, "Read it to the players")
    expect(ash.locator("#plan")).to_contain_text("It smells of damp.")
    board, window = gm.locator("#board").bounding_box(), gm.viewport_size
    assert board["width"] * board["height"] >= window["width"] * window["height"] / 2
    for phone in (ash, birch):
        expect(phone.locator(".token")).to_have_count(2)
        expect(phone.locator("#board-ground div > img").first).to_be_visible()

    view = centre(birch, (0, 0))
    tap(ash, (3, 3))
    expect(token(birch, "Ash")).to_have_attribute("data-cell", "3,3")
    assert centre(birch, (0, 0)) == view
    x, y = cell_of(birch, "Birch")
    birch.focus("#board-frame")
    birch.dispatch_event("#board-frame", "keydown", {"key": "ы", "code": "KeyS"})
    birch.keyboard.press("Enter")
    expect(token(tv, "Birch")).to_have_attribute("data-cell", f"{x},{y + 1}")
    expect(gm.locator("#journal .run > summary")).to_have_text("Steps: 2")

    tap(ash, (5.5, 3))  # the door, two cells away
    expect(tv.locator(".door.open")).to_be_attached()
    expect(ash.locator(".token.side-1")).to_have_count(1)

    press(birch, "Point at it")
    tap(birch, (2, 2))
    expect(gm.locator(".ping")).to_have_text("birch")
    press(gm, "Ruler")
    drag(gm, (1, 1), (6, 3))
    expect(gm.locator("#board-note")).to_contain_text("5 cells")
    press(gm, "Show or hide by hand")
    press(gm, "Hide")
    press(gm, "Rectangle")
    drag(gm, (8, 0), (11, 7))
    expect(ash.locator(".token.side-1")).to_have_count(0)
    press(gm, "Erase")
    click(gm, (8, 0))
    click(gm, (11, 7))
    expect(ash.locator(".token.side-1")).to_have_count(1)
    gm.keyboard.press("Escape")
    drag(gm, (9, 3), (7, 4))
    expect(ash.locator(".token.side-1")).to_have_attribute("data-cell", "7,4")

    click(gm, (9, 4))
    press(gm, "Put the light out")
    expect(gm.locator(".lamp.out")).to_have_count(1)
    press(gm, "Daylight")
    press(gm, "Start a fight")
    gm.locator("#fight li", has_text="Ash").locator("summary").click()
    expect(gm.get_by_role("button", name="Take out of the fight")).to_be_visible()
    if (turn := gm.get_by_role("button", name="Give the turn")).count():
        turn.click()
    expect(ash.locator(".reach.shown")).to_be_attached()
    foe = ash.locator(".token.side-1").get_attribute("data-id")
    tap(ash, (7, 4))
    expect(ash.locator("dialog [name=target]:checked")).to_have_value(foe)

    gm.click("#plan .menu > summary")
    press(gm, "Close the scene")
    expect(tv.locator("#board")).to_have_count(0)
