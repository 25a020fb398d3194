"""A house is prepared on one day, explored by lantern on another, and found as it was left a month on."""

import json

from playwright.sync_api import expect

from tests.browser.grids import centre, show_whole, token
from tests.scenes.map_files import uvtt

_PARTY = """
from campaigns.actions.founding import found_campaign
from campaigns.engine import Intent
from campaigns.models import Membership, Role, User
from campaigns.viewer import viewer_for
from characters.actions import items
from tests.helpers import carried
from tests.horror import investigator
keeper, *players = (User.objects.create(username=name) for name in ("gm", "ida", "otto"))
campaign = found_campaign(gm=keeper, name="Manor", slug="manor", system="horror")
gm = viewer_for(keeper, "manor")
for user in players:
    Membership.objects.create(campaign=campaign, user=user, role=Role.PLAYER)
    hero = investigator(gm, viewer_for(user, "manor"), user.username.title())
    items.add_item(Intent(gm), character_id=hero, key="lantern")
"""
# A parlour and a hall in the west; from the parlour, a door to a long room with a closet in its corner.
HOUSE = uvtt(
    (0, 4, 4, 4),
    (6, 0, 6, 1),
    (6, 2, 6, 8),
    (13, 8, 13, 5, 16, 5),
    size=(16, 8),
    doors=[(6, 1, 6, 2)],
    environment={"ambient_light": "ff101010"},
)
ALOUD = "Somebody is humming behind the wall."


def press(where, name):
    where.get_by_role("button", name=name).first.click()


def point(page, cell):
    """With the whole grid in view."""
    show_whole(page)
    page.mouse.click(*centre(page, cell))


def use(gm, tool, cell):
    gm.locator(f".tool:has([value={tool}])").click()
    point(gm, cell)


def submit(page):
    page.locator("#dialog footer .primary").click()
    expect(page.locator("#dialog")).to_be_hidden()


def walk(page, name, cell):
    point(page, cell)
    expect(token(page, name)).to_have_attribute("data-cell", "{},{}".format(*cell))


def places(page):
    return page.locator("#board .token").evaluate_all("(all) => all.map((each) => each.dataset.cell).sort()")


def prepare(gm, file):
    dialog = gm.locator("#dialog")
    press(gm, "Picture and text")
    dialog.get_by_label("Title").fill("Cellar")
    submit(gm)
    gm.wait_for_url("**/edit/")
    gm.goto("/c/manor/scenes/")
    gm.get_by_role("link", name="A map from a file").click()
    gm.get_by_label("Map file").set_input_files(file)
    press(gm, "Add the scene")

    use(gm, "entrance", (1, 6))
    expect(gm.locator("#entrance")).to_have_attribute("transform", "translate(1 6)")
    use(gm, "foes", (13, 2))
    dialog.get_by_label("Find a foe").fill("Cultist")
    for _ in range(3):
        press(dialog, "One more: Cultist")
    submit(gm)
    expect(token(gm, "Cultist")).to_have_count(3)
    gm.locator(".tool:has([value=door])").click()
    gm.locator(".options [name=state]").select_option("locked")
    point(gm, (14, 4.5))
    expect(gm.locator("#board .door")).to_have_count(2)
    use(gm, "exit", (14, 6))
    dialog.get_by_label("What the players read").fill("Stairs down")
    submit(gm)
    press(gm.locator("#editor-text"), "Edit")
    dialog.get_by_label("To read aloud").fill(ALOUD)
    submit(gm)
    press(gm.locator("#editor-foes"), "Forecast")
    expect(dialog.locator("#forecast-wins")).to_contain_text("%")
    gm.keyboard.press("Escape")


def explore(gm, ida, otto):
    for page in (ida, otto):
        expect(page.locator("#board .token")).to_have_count(2)
        expect(page.locator("body")).not_to_contain_text(ALOUD)
    press(gm, "Read it to the players")
    expect(otto.locator("#journal")).to_contain_text(ALOUD)
    for page in (ida, otto):
        page.locator("#board [data-offer-url$='/light/']").click()
        expect(page.locator("#board [data-offer-url$='/put-out/']")).to_be_visible()

    walk(ida, "Ida", (5, 5))
    walk(ida, "Ida", (3, 1))
    expect(token(otto, "Ida")).to_have_count(0)
    expect(token(ida, "Otto")).to_have_count(0)
    expect(otto.locator("#board .door")).to_have_count(0)
    point(ida, (5.5, 1))
    expect(ida.locator("#board .door.open")).to_have_count(1)
    expect(token(ida, "Cultist")).to_have_count(0)
    point(ida, (10, 1))
    expect(token(ida, "Cultist")).to_have_count(1)
    expect(token(ida, "Ida")).to_have_attribute("data-cell", "7,1")
    expect(token(ida, "Cultist")).to_be_in_viewport(ratio=1)


def fight(gm, ida, otto):
    standing = places(gm)
    press(gm, "Start a fight")
    expect(ida.locator("#fight")).to_contain_text("Cultist")
    expect(otto.locator("#fight")).to_contain_text("Otto")
    expect(gm.locator("#fight")).to_be_visible()
    assert places(gm) == standing and "Cultist" not in otto.content()
    for foe in token(gm, "Cultist").evaluate_all("(all) => all.map((each) => each.dataset.id)"):
        gm.locator(f"#s{foe} .who").click()
        gm.locator(f"#health-{foe} [name=change]").fill("-99")
        gm.locator(f"#health-{foe} button").click()
        expect(gm.locator(f"#board .token.down[data-id='{foe}']")).to_have_count(1)
    press(gm, "End the fight")
    expect(ida.locator("#fight")).to_have_count(0)


def test_a_house_is_prepared_explored_fought_in_and_kept(site, open_page, tmp_path):
    site.prepare(_PARTY)
    (file := tmp_path / "Manor house.dd2vtt").write_text(json.dumps(HOUSE))
    gm = open_page("/c/manor/scenes/", user="gm")
    ida, otto = (open_page("/c/manor/", user=user, phone=True) for user in ("ida", "otto"))
    quiet = ida.request.get("/c/manor/cursor/").text()
    prepare(gm, file)
    assert ida.request.get("/c/manor/cursor/").text() == quiet

    press(gm, "Bring the party here")
    explore(gm, ida, otto)
    fight(gm, ida, otto)

    point(ida, (12, 2))
    press(ida.locator("#board-card"), "Search the body")
    loot = ida.locator(".loot", has_text="Cultist")
    loot.locator("li", has_text="Knife").get_by_role("button", name="Take").click()
    expect(gm.locator("#journal")).to_contain_text("Ida takes: Knife")
    assert token(ida, "Ida").get_attribute("data-cell").startswith("11,")

    left, seen = places(gm), ida.locator("#board").get_attribute("data-tiles")
    gm.locator("#plan .menu summary").click()
    press(gm, "Close the scene")
    expect(ida.locator("#board")).to_have_count(0)
    press(gm.locator("#shelf"), "Manor house")
    expect(ida.locator("#board")).to_have_attribute("data-tiles", seen)
    expect(gm.locator("#board .door.open")).to_have_count(1)
    expect(gm.locator("#board .token.down")).to_have_count(3)
    assert places(gm) == left
