"""The catalogue's forms in admin."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.demo


def test_an_item_form_shows_only_its_kinds_groups_and_hides_no_value(open_page):
    page = open_page("/admin/inventory/zoneitem/add/", user="admin")
    capacity, protection = page.locator("#id_capacity"), page.locator("#id_protection_bullet")
    page.select_option("#id_kind", "weapon")
    expect(capacity).to_be_visible()
    expect(protection).to_be_hidden()

    page.select_option("#id_kind", "gear")
    expect(capacity).to_be_hidden()
    protection.fill("10")
    page.select_option("#id_attaches_as", "underbarrel_shotgun")
    expect(capacity).to_be_visible()

    page.select_option("#id_kind", "food")
    expect(protection).to_be_visible()
    modifiers = page.locator("[name=modifiers_what]")
    page.select_option("#id_kind", "armour")
    modifiers.last.select_option("speed")
    expect(modifiers).to_have_count(3)
