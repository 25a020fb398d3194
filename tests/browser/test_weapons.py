"""A rifle with a launcher under its barrel, on a phone."""

from playwright.sync_api import expect

ARMOURY = """
from campaigns.actions.founding import found_campaign
from campaigns.models import User
from campaigns.viewer import viewer_for
from tests.zone import join, stalker, stock
user = User.objects.create(username="armourer")
found_campaign(gm=user, name="Range", slug="range", system="zone")
gm = viewer_for(user, "range")
stock("t-rifle", resource=200, features=["automatic", "cut_off"], accessories=["scope", "bipod", "torch"])
stock("Launcher", kind="gear", attaches_as="underbarrel_launcher", damage=40, calibre="40", capacity=1)
stock("Shell", kind="ammunition", calibre="40", blast_radius=2)
hero = stalker(gm, carrying=("t-rifle", "t-rounds", "Launcher", "Shell"))
join(gm, hero, foes=2, faces=(6, 2, 1))
"""


def test_a_launcher_is_attached_loaded_and_fired_at_two(site, open_page):
    site.prepare(ARMOURY)
    page = open_page("/c/range/", user="armourer", phone=True)
    page.click(".actor-name")
    rifle = page.locator(".item", has_text="t-rifle")
    for job, shown in (("Attach: Launcher", "Launcher 0/1"), ("Reload · Launcher: Shell", "Launcher 1/1")):
        rifle.locator("summary").click()
        rifle.get_by_role("button", name=job).click()
        expect(rifle).to_contain_text(shown)

    page.goto("/c/range/")
    page.click(".weapons button")
    dialog = page.locator("#dialog")
    others, prone = dialog.get_by_role("group", name="Also in the blast"), dialog.get_by_label("Prone")
    expect(prone).to_be_visible()
    expect(others).to_be_hidden()
    dialog.get_by_label("Butt stroke").check()
    expect(prone).to_be_hidden()
    dialog.get_by_label("Launcher 1/1").check()
    others.get_by_label("Thug 2").check()
    dialog.get_by_text("More", exact=True).click()
    dialog.get_by_label("Dice from the table").fill("6 1 3")
    dialog.get_by_role("button", name="Attack").click()
    expect(page.locator("main")).to_contain_text("Damage: 40 × 1.5 = 60")
