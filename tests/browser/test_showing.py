"""A handout, an NPC's words and a whisper reach a phone and the TV, on whatever page."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.demo


def test_the_story_reaches_the_screens(open_page):
    gm, tv = (open_page(f"/c/demo-horror/{page}", user="gm") for page in ("", "screen/"))
    phone = open_page(user="player1", phone=True)
    phone.clock.install()
    phone.goto("/c/demo-horror/rules/")
    handout = gm.locator("#handouts > button[hx-post]").first
    title = handout.inner_text().strip()

    handout.click()  # the one tap
    for screen in (phone, tv):
        expect(screen.locator("#shown h2")).to_have_text(title)
        expect(screen.locator("#shown")).not_to_contain_text("Тайна:")
    phone.locator("#shown").get_by_role("button", name="Close").tap()
    gm.get_by_role("button", name="Take off the TV").click()
    for screen in (phone, tv):
        expect(screen.locator("#shown")).to_be_hidden()

    speaker = gm.locator("#voices label").nth(1)
    speaker.click()  # the first tap
    gm.keyboard.type("Who is there?")
    gm.get_by_role("button", name="Send").click()  # and the second
    for screen in (phone, tv):
        expect(screen.locator(".bubble")).to_contain_text(f"{speaker.inner_text().strip()}Who is there?")
    expect(phone.locator("#unread-badge")).to_be_visible()
    phone.clock.fast_forward(10_000)
    expect(phone.locator(".bubble", has_text="Who is there?")).to_be_hidden()  # speech passes by itself

    gm.select_option("#talk [name=to]", index=2)
    gm.fill("#talk [name=text]", "The portrait has blinked.")
    gm.get_by_role("button", name="Send").click()
    expect(phone.locator(".whisper")).to_contain_text("The portrait has blinked.")
    expect(tv.locator("body")).not_to_contain_text("blinked")

    away = open_page("/c/demo-horror/", user="player2", phone=True)
    expect(away.locator("#shown h2")).to_have_text(title)
    gm.locator(".entry", has_text="Shown to everyone").first.get_by_role("button", name="Withdraw").click()
    expect(away.locator("#shown")).to_be_hidden()
