"""A GM's own creature, from a copy to the fight, on a phone."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.demo


def test_a_creature_is_copied_armed_filtered_and_sent_into_the_fight(open_page):
    page = open_page("/c/demo-zone/catalogue/", user="gm", phone=True)
    wolf = page.locator("#row-wolf")
    wolf.locator(".menu > summary").click()
    wolf.get_by_role("button", name="Start from a copy").click()
    page.fill("#id_name_en", "Walrus")
    gear = page.locator("[name=gear_what]")
    gear.last.select_option("knife")
    expect(gear).to_have_count(3)
    page.get_by_role("button", name="Save to the campaign's catalogue").click()

    walrus = page.locator(".row-card", has_text="Walrus")
    expect(walrus.locator(".vitals-line")).to_contain_text("knife")
    page.select_option("[name=own]", "1")
    expect(wolf).to_have_count(0)
    walrus.locator(".menu > summary").click()
    walrus.get_by_role("button", name="Add to the fight").click()
    expect(page.locator("#id_creature option:checked")).to_have_text("Walrus")
