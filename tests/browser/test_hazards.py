"""The GM springs an anomaly and a hot spot and lets the party rest, while a player watches the sheet."""

from playwright.sync_api import expect

SET_UP = """
from campaigns.models import User
from campaigns.viewer import viewer_for
from tests.zone import stalker
stalker(*(viewer_for(User.objects.get(username=name), "camp") for name in ("gm", "first")))
"""


def test_an_anomaly_a_hot_spot_and_a_rest_reach_the_players_sheet(site, open_page):
    site.found_campaign("camp", "gm", "first", then=SET_UP)
    gm, player = open_page("/c/camp/", user="gm"), open_page("/c/camp/", user="first", phone=True)
    player.locator(".actor-name").click()
    dialog, vitals = gm.locator("#dialog"), player.locator("#vitals")

    def apply():
        dialog.get_by_role("button", name="Apply").click()
        expect(dialog).to_be_hidden()

    gm.get_by_role("button", name="Hazard").click()
    dialog.locator("[name=anomaly]").select_option("unnamed:fire")
    dialog.get_by_label("Category").select_option("ordinary")
    expect(dialog.locator(".odds td")).to_have_text("8%")  # 1/2 × 1/2 × 1/3
    dialog.get_by_text("More").click()
    dialog.get_by_label("Dice from the table").fill("1 1 1")
    apply()
    expect(vitals).to_contain_text("70/150")

    gm.get_by_role("button", name="Hazard").click()
    dialog.get_by_role("button", name="Radiation").click()
    dialog.get_by_label("Dose").fill("600")
    expect(dialog.locator(".odds td")).to_have_text("100%")
    dialog.get_by_label("Dose").fill("250")
    expect(dialog.locator(".odds td")).to_have_text("0%")
    apply()
    expect(vitals).to_contain_text("70/130")
    expect(player.locator("#sickness")).to_contain_text("Strength −1")

    gm.get_by_role("button", name="Pass time").click()
    dialog.get_by_label("A day").check()
    dialog.get_by_label("Under a doctor").check()
    expect(dialog.locator(".preview")).to_contain_text("health 70 → 110")
    apply()
    expect(vitals).to_contain_text("110/130")
