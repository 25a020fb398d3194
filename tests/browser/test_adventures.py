"""From an empty site to the first roll, counting taps; then the adventure goes through a file."""

import re

import pytest
from playwright.sync_api import expect

from tests.forks import ForkedSite

PASSWORD = "rusty-bolt-42"


@pytest.fixture
def site(browser, empty_site):
    """A site is set up only once, so each game has its own."""
    with ForkedSite(copy_of=empty_site) as running:
        yield running


class Hand:
    """Typing is free. Moving to a field is a tap, unless the page has put the cursor there."""

    def __init__(self, page):
        self.page, self.taps = page, 0

    def tap(self, selector):
        self.taps += 1
        self.page.locator(selector).first.click()

    def type(self, name, text):
        field = self.page.locator(f"[name={name}]")
        if field.get_attribute("autofocus") is None:
            self.tap(f"[name={name}]")
        expect(field).to_be_focused()
        self.page.keyboard.type(text)

    def choose(self, selector, label):
        self.taps += 2  # the list, and its line
        self.page.select_option(selector, label=label)

    def sign_up(self, name):
        for field, text in (("username", name), ("password1", PASSWORD), ("password2", PASSWORD)):
            self.type(field, text)
        self.tap("main .primary")


def through_a_file(page, tmp_path):
    page.goto(page.url.partition("?")[0] + "world/adventures/")
    page.get_by_role("link", name="Choose what to save").click()
    page.get_by_label("Everything", exact=True).uncheck()
    page.get_by_role("group", name="Scenes").get_by_label("Scenes", exact=True).check()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the adventure").click()
    download.value.save_as(tmp_path / "scenes.zip")
    page.locator(".world-tabs").get_by_role("link", name="Adventures").click()
    page.set_input_files("#bring [type=file]", tmp_path / "scenes.zip")
    page.get_by_role("button", name="See what is inside").click()
    page.get_by_label("Add a second copy").check()
    page.get_by_role("button", name="Add to the campaign").click()
    expect(copies := page.locator("#adventures a", has_text="(2)")).not_to_have_count(0)
    page.get_by_role("button", name="Undo").first.click()
    expect(copies).to_have_count(0)


@pytest.mark.parametrize(("game", "check"), [("zone", "Perception"), ("horror", "Sanity")])
def test_the_first_roll_takes_the_gm_12_taps_and_a_player_5(site, open_page, tmp_path, game, check):
    gm = Hand(open_page(re.search(r"/setup/\w+/", site.output)[0]))
    gm.sign_up("keeper")
    gm.tap(f"label:has([value^='{game}:'])")
    gm.tap("main .primary")
    gm.tap("#invitations [data-copy]")
    link = gm.page.locator("input[type=url]").input_value()
    gm.tap(".top nav a:has-text('Table')")

    player = Hand(open_page(link, phone=True))
    player.sign_up("ash")
    name = player.page.locator("#ready b").first.inner_text()
    player.tap("#ready button")
    expect(player.page.locator(".actor-name")).to_have_text(name)

    gm.tap("#shelf button")
    expect(player.page.locator("#play")).to_be_visible()
    gm.tap("button:has-text('Ask for a roll')")
    gm.choose("dialog [name=check_key]", check)
    gm.tap("dialog footer .primary")
    player.tap("#calls button")
    expect(gm.page.locator("#journal .entry:has(.die)").first).to_contain_text(name)
    assert gm.taps <= 12 and player.taps <= 5, (gm.taps, player.taps)
    if game == "horror":
        through_a_file(gm.page, tmp_path)
