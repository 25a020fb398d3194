"""A journey halts at an anomaly, and a player on a phone crosses its field."""

import json

from playwright.sync_api import expect

from tests.browser.grids import click, show_whole

SET_UP = """
from campaigns.engine import Intent
from campaigns.models import User
from campaigns.viewer import viewer_for
from tests.scenes.fields import halt_at
from tests.zone import stalker
from characters.actions import items
from inventory.models import Item
gm, player = (viewer_for(User.objects.get(username=name), "camp") for name in ("gm", "first"))
ash = stalker(gm, player)
items.add_item(Intent(gm), character_id=ash, key="detector")
detector = Item.objects.get(spec__key="detector")
items.place_item(Intent(gm), character_id=ash, item_id=detector.pk, place="wielded")
halt_at(gm, ash, {"type": "anomaly", "answers": {"anomaly": "embers", "category": ""}})
"""


def test_a_field_is_laid_out_probed_and_left_behind(site, open_page):
    site.found_campaign("camp", "gm", "first", then=SET_UP)
    gm, player = open_page("/c/camp/", user="gm"), open_page("/c/camp/", user="first", phone=True)
    gm.get_by_role("button", name="Cross the field").click()
    expect(gm.locator(".mark-anomaly")).to_have_count(14)
    expect(player.locator(".reading")).to_contain_text("Detector")
    expect(player.locator(".mark-anomaly")).to_have_count(0)
    cells = [json.loads(f"[{mark.get_attribute('data-cell')}]") for mark in gm.locator(".mark-anomaly").all()]
    x, y = max(cells, key=lambda cell: (cell[1], -abs(cell[0] - 6)))

    show_whole(player)  # the anomalies fall at random, and the outer columns start off the screen
    player.get_by_role("button", name="Throw a bolt").click()
    click(player, (x, y))
    expect(player.locator(".mark-bolt")).to_have_count(1)
    if not player.locator(f'.mark-anomaly[data-cell="{x},{y}"]').count():
        click(gm, (x, y))
        gm.get_by_role("button", name="Show to the players").click()
    expect(player.locator(f'.mark-anomaly[data-cell="{x},{y}"]')).to_have_count(1)
    entries = player.locator("#journal .entry")
    for _anomaly in cells:  # Ash stops at each other one that he notices on the way
        told = entries.count()
        click(player, (x, y))
        player.locator("#board-card").get_by_role("button", name="Move here").click()
        expect(entries).not_to_have_count(told)
        if "Agility" in player.locator("#calls").text_content():
            break
        player.wait_for_function("() => !document.querySelector('.htmx-request')")
        player.wait_for_timeout(750)  # any sooner, the same move would count as a double tap
    expect(player.locator("#calls")).to_contain_text("Agility")
    player.locator("#calls").get_by_role("button", name="Roll").click()
    expect(player.locator("#calls")).to_be_hidden()

    click(gm, min(cells, key=lambda cell: cell[1]))
    gm.get_by_role("button", name="Change the hazard").click()
    gm.locator("#dialog").get_by_role("button", name="Trap").click()
    gm.locator("#dialog").get_by_label("Damage").fill("12")
    gm.locator("#dialog").get_by_role("button", name="Save").click()
    expect(gm.locator(".mark-trap")).to_have_count(1)

    gm.get_by_role("button", name="Go on").click()
    gm.locator("#dialog").get_by_role("button", name="Go on").click()
    expect(player.locator(".board-art")).to_have_count(0)

    gm.goto(f"{gm.url}scenes/")
    gm.get_by_role("link", name="Anomaly field").first.click()
    gm.locator(".tool", has_text="Hazard").click()
    click(gm, (3, 14))
    gm.locator("#dialog").get_by_role("button", name="Hot spot").click()
    gm.locator("#dialog").get_by_label("Dose").fill("30")
    gm.locator("#dialog").get_by_role("button", name="Save").click()
    expect(gm.locator('.mark-hot_spot[data-cell="3,14"]')).to_have_count(1)
