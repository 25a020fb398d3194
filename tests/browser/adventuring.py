"""Playing one of our adventures by its plan: the GM has a laptop, and one player a phone."""

from playwright.sync_api import expect

from tests.browser.grids import click, show_whole
from tests.browser.notices import close_shown

USERS = """
from campaigns.models import User
User.objects.create_user("gm"), User.objects.create_user("player")
"""


def press(where, name):
    where.get_by_role("button", name=name).first.click()


def point(page, cell):
    show_whole(page)
    click(page, cell)


def chapter(gm, title):
    gm.locator("summary", has_text=title).click()


def read(phone, words):
    card = phone.get_by_role("dialog").filter(has_text=words)
    expect(card).to_be_visible()
    close_shown(phone)
    expect(card).to_be_hidden()


def show(gm, phone, name, words):
    press(gm, f"Show: {name}")
    read(phone, words)


def sit_down(site, open_page, adventure, hero):
    """In a new campaign. Returns the GM's page and the player's."""
    site.prepare(USERS)
    gm = open_page("/", user="gm")
    gm.get_by_role("link", name="Start a campaign").first.click()
    gm.get_by_text(adventure).click()
    gm.locator("main .primary").click()
    phone = open_page(gm.locator("input[type=url]").input_value(), user="player", phone=True)
    press(phone, "Join")
    gm.get_by_role("link", name="Table", exact=True).click()
    press(phone, f"Play as: {hero}")
    return gm, phone
