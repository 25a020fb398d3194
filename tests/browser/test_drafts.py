"""Long texts outlive a reload, a closed dialog and a lost connection, and the label says where they are."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.demo


def test_a_note_keeps_its_draft_until_it_is_saved_or_discarded(open_page):
    page = open_page("/c/demo-zone/world/notes/new/", user="gm", phone=True)
    page.fill("#id_title", "Plan")
    page.fill("#id_text", "Half a plan")
    page.get_by_label("Everyone", exact=True).check()
    page.reload()
    expect(page.locator("#id_text")).to_have_value("Half a plan")
    expect(page.get_by_label("Everyone", exact=True)).to_be_checked()
    page.get_by_role("button", name="Save").click()
    page.get_by_role("heading", name="Plan").wait_for()
    editor = f"{page.url}edit/"
    page.goto("/c/demo-zone/world/notes/new/")
    expect(page.locator("#id_text")).to_have_value("")

    page.goto(editor)
    page.fill("#id_text", "Nonsense")
    page.reload()
    page.get_by_role("button", name="Discard it").click()
    page.reload()
    expect(page.locator("#id_text")).to_have_value("Half a plan")


def test_a_post_typed_offline_is_kept_with_its_tick_and_reaches_other_devices(open_page):
    address = "/c/demo-horror/journal/write/"
    page = open_page(address, user="player1")
    page.fill("#id_text", "First")
    expect(page.locator("#draft")).to_have_text("Draft saved")
    page.route("**/journal/draft/", lambda route: route.abort())
    page.check("#id_hidden")
    page.select_option("#id_speaker_id", "")
    with page.expect_event("requestfailed", lambda request: request.method == "POST"):
        page.fill("#id_text", "First and second")
    expect(page.locator("#draft")).to_have_text("The draft is kept on this device.")
    page.unroute("**/journal/draft/")
    page.reload()
    expect(page.locator("#draft")).to_have_text("Draft saved")
    other = open_page(address, user="player1", phone=True)
    expect(other.locator("#id_text")).to_have_value("First and second")
    expect(other.locator("#id_hidden")).to_be_checked()
    expect(other.locator("#id_speaker_id")).to_have_value("")


def test_a_dialog_and_a_sheets_text_keep_their_drafts(open_page):
    page = open_page("/c/demo-zone/world/", user="gm")
    new_quest = page.locator("[hx-get$='quests/new/']")
    new_quest.click()
    page.fill("dialog [name=name]", "Errand")
    page.fill("dialog [name=text]", "Bring the thing")
    page.reload()
    new_quest.click()
    expect(page.locator("dialog [name=text]")).to_have_value("Bring the thing")
    page.click("dialog footer .primary")
    expect(page.locator("main")).to_contain_text("Bring the thing")
    new_quest.click()
    expect(page.locator("dialog [name=text]")).to_have_value("")

    page.goto("/c/demo-horror/characters/")
    page.locator("main a[href*='/characters/']:not([href*=new])").first.click()
    biography = page.locator("[hx-get$='/biography/']")
    biography.dispatch_event("click")
    page.locator("#f-biography textarea").fill("Born at sea")
    page.reload()
    biography.dispatch_event("click")
    expect(page.locator("#f-biography textarea")).to_have_value("Born at sea")
