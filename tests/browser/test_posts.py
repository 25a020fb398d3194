"""A player posts with a roll from a phone, edits the post, and answers the GM's request."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.demo


@pytest.mark.parametrize(("slug", "check"), [("demo-zone", "skill-medicine"), ("demo-horror", "shooting")])
def test_a_post_with_a_roll_an_edit_and_a_roll_request(open_page, slug, check):
    journal = f"/c/{slug}/journal/"
    gm, player = open_page(journal, user="gm"), open_page(journal, user="player1", phone=True)
    post = gm.locator(".entry", has_text="the fence")

    player.get_by_role("link", name="Write a post").click()
    player.fill("#id_text", "I **climb** the fence: [[2к6+3]]")
    expect(player.locator("#draft")).to_contain_text("Draft saved")
    player.reload()
    player.get_by_role("button", name="Preview").click()
    expect(player.locator("#rendered mark")).to_have_text("2к6+3 = ?")
    player.get_by_role("button", name="Publish").click()
    expect(post.locator("strong")).to_have_text("climb")
    result = post.locator("mark").inner_text()

    player.wait_for_url(f"**{journal}")
    player.get_by_role("link", name="Edit the post").first.click()
    player.fill("#id_text", "I vault the fence")
    player.get_by_role("button", name="Save").click()
    expect(player.locator(".errorlist")).to_contain_text("This post has: [[2к6+3]]")
    player.fill("#id_text", "I vault the fence: [[2к6+3]]")
    player.get_by_role("button", name="Save").click()
    expect(post.locator("> .markdown")).to_have_text(f"I vault the fence: {result}")
    expect(post.locator("header")).to_contain_text("edited")

    gm.get_by_role("button", name="Ask for a roll").click()
    gm.select_option("dialog [name=check_key]", check)
    gm.fill("dialog [name=reason]", "A guard turns")
    gm.click("dialog footer .primary")
    expect(gm.locator("#calls .notice", has_text="A guard turns")).to_have_count(2)
    player.goto("/")
    player.locator(f"#waiting a[href='{journal}']", has_text="A roll is asked for").last.click()
    player.locator("#calls .notice", has_text="A guard turns").get_by_role("button").click()
    expect(gm.locator("#calls .notice", has_text="A guard turns")).to_have_count(1)
    expect(gm.locator(".entry", has_text="At the GM's request").locator(".die").first).to_be_visible()

    gm.get_by_role("button", name="Mark as read").click()
    expect(gm.locator(".tag.unread")).to_have_count(0)


SAY_MUCH = """
from campaigns.actions.talk import say
from campaigns.engine import Intent
from campaigns.models import User
from campaigns.viewer import viewer_for
for number in range(55):
    say(Intent(viewer_for(User.objects.get(username="gm"), "demo-zone")), text=f"Line {number}.")
"""


def test_the_rest_of_a_page_comes_as_its_end_is_neared_and_stays_live(site, open_page):
    site.prepare(SAY_MUCH)
    journal = "/c/demo-zone/journal/"
    gm = open_page(journal, user="gm")
    newest = gm.locator(".entry").first.get_attribute("id").removeprefix("e")
    player = open_page(f"{journal}?at={newest}", user="player1", phone=True)
    expect(player.locator(".entry")).to_have_count(25)
    player.get_by_role("link", name="Older").focus()
    expect(player.locator(".entry")).to_have_count(50)
    expect(player.locator(".entry", has_text="Line 10.")).to_be_attached()

    gm.locator(".entry", has_text="Line 10.").get_by_role("button", name="Withdraw from its readers").click()
    expect(player.locator(".entry", has_text="Line 10.")).to_have_count(0)
    player.keyboard.press("Enter")
    expect(player.locator(".entry", has_text="Line 0.")).to_be_visible()
