"""Shortcuts, the turn alert, the television and "view as a player", around one fight."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.demo

TABLE = "/c/demo-zone/"
COUNT_ALERTS = """
  window.alerts = { buzzes: 0, tones: 0 };
  navigator.vibrate = () => alerts.buzzes++;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) {
    alerts.tones++;
    window.sound = this.context;
    this.onended = () => (window.heard = true);
    start.call(this, when);
  };
"""


def press_in_russian(page, code, key):
    page.dispatch_event("body", "keydown", {"code": code, "key": key})


def test_a_fight_run_from_the_keyboard_reaches_the_phone_and_the_television(open_page):
    gm, player = open_page(TABLE, user="gm"), open_page(f"{TABLE}characters/", user="player2", phone=True)
    television = gm.context.new_page()
    television.goto(f"{TABLE}screen/")
    expect(television.locator("#acting")).to_contain_text("Прохор")
    expect(television.locator("body")).not_to_contain_text("Тайна:")

    gm.keyboard.press("?")
    expect(gm.locator("#keys")).to_be_visible()
    for row in gm.locator("#keys [data-control]").all():
        expect(gm.locator(row.get_attribute("data-control")).first).to_be_attached()
    gm.keyboard.press("1")
    expect(gm.locator("dialog .targets")).to_be_visible()
    gm.keyboard.press("Escape")
    press_in_russian(gm, "KeyT", "е")
    gm.keyboard.type("eez")
    expect(gm.locator(".talk [name=text]")).to_have_value("eez")
    gm.keyboard.press("Escape")

    player.evaluate(f"() => {{ {COUNT_ALERTS} }}")
    player.click(".top summary")

    def take_the_turn_away_and_give_it_back():
        press_in_russian(gm, "KeyE", "у")
        expect(television.locator("#acting")).not_to_contain_text("Прохор")
        expect(gm.locator("#actor")).not_to_contain_text("Прохор")
        expect(player.locator("#my-turn")).to_have_count(0)
        press_in_russian(gm, "KeyZ", "я")
        expect(gm.locator("#actor")).to_contain_text("Прохор")
        expect(player.locator("#my-turn")).to_be_visible()

    take_the_turn_away_and_give_it_back()
    assert player.title().startswith("▶ Your turn")
    assert player.evaluate("alerts") == {"buzzes": 1, "tones": 2}
    player.wait_for_function("() => window.heard && sound.state === 'suspended'")
    player.get_by_role("button", name="Sound on my turn").click()
    gm.reload()  # a page takes the same request twice in a moment for a double tap
    take_the_turn_away_and_give_it_back()
    assert player.evaluate("alerts") == {"buzzes": 2, "tones": 2}

    gm.click(".top summary")
    gm.get_by_role("button", name="View as a player").click()
    gm.locator("#dialog").get_by_role("button", name="player2").click()
    expect(gm.locator("#actor h2")).to_have_text("Your turn")
    gm.click("#end-turn")
    expect(gm.locator("#toast")).to_contain_text("You are viewing as a player")
    gm.get_by_role("button", name="Back to the GM's view").click()
    expect(gm.locator("#actor h2")).to_have_text("Acting now")
