"""The GM weighs a fight up, and adds a suggested line-up to it."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.demo


def test_a_forecast_follows_the_foes_and_its_suggestion_joins_in_one_tap(open_page):
    page = open_page("/c/demo-zone/", user="gm")
    foes = page.locator("#fight .foe").count()
    page.get_by_role("button", name="Forecast").click()
    expect(page.locator("#forecast-wins")).to_be_visible()

    page.get_by_role("button", name="Deadly fight").click()
    expect(page.locator("#id_creature")).not_to_have_value("")
    suggested = page.input_value("#id_count")
    page.fill("#id_count", "40")
    expect(page.locator("#forecast-result")).to_contain_text("at most 30")

    page.fill("#id_count", suggested)
    page.locator("dialog .primary").click()
    expect(page.locator("#fight .foe")).to_have_count(foes + int(suggested))
