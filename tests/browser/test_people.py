"""The GM makes someone up at the table, and a player's phone follows."""

from playwright.sync_api import expect

SET_UP = """
from campaigns.actions.founding import found_campaign
from campaigns.models import Membership, User
user, other = User.objects.create_user("gm"), User.objects.create_user("player")
campaign = found_campaign(gm=user, name="Case", system="horror", slug="case")
Membership.objects.create(campaign=campaign, user=other, role="player")
"""


def test_a_person_in_two_taps_and_a_name_revealed(site, open_page):
    site.prepare(SET_UP)
    gm, player = (
        open_page("/c/case/", user="gm"),
        open_page("/c/case/world/people/", user="player", phone=True),
    )
    gm.locator("#tools").get_by_role("button", name="New person").click()
    suggested = gm.get_by_label("Name", exact=True).input_value()
    gm.get_by_role("button", name="Create", exact=True).click()
    player.get_by_role("link", name=suggested).click()
    expect(player.get_by_role("heading", name=suggested)).to_be_visible()

    gm.goto(player.url)
    gm.get_by_role("button", name="Edit", exact=True).click()
    gm.get_by_label("Name", exact=True).fill("Doctor Moreau")
    gm.get_by_label("Known to the players as").fill("The lodger")
    gm.get_by_role("button", name="Save").click()
    expect(player.get_by_role("heading", name="The lodger")).to_be_visible()
    assert "Moreau" not in player.content()
    gm.get_by_role("button", name="Reveal the name").click()
    expect(player.get_by_role("heading", name="Doctor Moreau")).to_be_visible()
    assert player.evaluate("document.documentElement.scrollWidth <= innerWidth")
    for tab in player.locator(".world-tabs a").all():
        expect(tab).to_be_in_viewport(ratio=1)
