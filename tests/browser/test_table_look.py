"""The scene is the table: its share of the screen, the folds, the queue of asks, and a hit that is felt."""

import pytest
from playwright.sync_api import expect

from tests.browser.grids import token

pytestmark = pytest.mark.demo

NOTE_MOMENTS = """() => {
  window.felt = [];
  const note = ({addedNodes}) => addedNodes.forEach((node) => {
    if (node.matches?.(".moment, .toll")) felt.push(node.textContent || node.className);
  });
  const observer = new MutationObserver((changes) => changes.forEach(note));
  observer.observe(document.body, {childList: true, subtree: true});
}"""


def share(page):
    box, screen = page.locator("#board").bounding_box(), page.viewport_size
    return box["width"] * box["height"] / (screen["width"] * screen["height"])


def asks(page):
    return page.locator("#asks .notice:visible")


@pytest.mark.parametrize(("game", "name"), [("zone", "Переправа"), ("horror", "Дело о тихой воде")])
def test_the_scene_has_the_screen_and_the_rest_gives_way(open_page, game, name):
    gm = open_page(f"/c/demo-{game}/", user="gm", locale="ru")
    phone = open_page(f"/c/demo-{game}/", user="player2", phone=True, locale="ru")
    for page in (gm, phone):
        expect(page.locator(".campaign-name", has_text=name)).to_be_in_viewport()
        expect(asks(page)).to_have_count(1)
    for width, height in ((1280, 720), (1920, 1080), (1440, 900)):
        gm.set_viewport_size({"width": width, "height": height})
        assert share(gm) >= 0.5
        assert gm.evaluate("document.documentElement.scrollHeight") == height  # only the columns scroll
    assert share(phone) >= 0.7  # with a request above it
    assert phone.locator("#status").bounding_box()["height"] <= 48
    assert phone.locator("#dock").bounding_box()["height"] <= 60

    gm.get_by_role("button", name="ещё 2").click()
    expect(asks(gm)).to_have_count(3)
    for fold in gm.locator("#status button").all():
        fold.click()
    assert share(gm) >= 0.85
    expect(asks(gm).first).to_be_in_viewport()

    phone.evaluate("document.querySelector('dialog[open]')?.close()")  # last time's recap
    phone.locator("#status").get_by_role("button", name="Журнал").click()
    expect(phone.locator("#talk [name=text]")).to_be_in_viewport()
    phone.get_by_role("button", name="К сцене").click()
    expect(phone.locator("#board")).to_be_in_viewport(ratio=0.99)


def test_the_plan_stays_in_sight_in_a_fight_and_speech_keeps_clear_of_a_request(open_page):
    gm = open_page("/c/demo-zone/", user="gm")
    phone = open_page("/c/demo-zone/", user="player2", phone=True)
    gm.set_viewport_size({"width": 1280, "height": 720})
    expect(gm.locator("#fight h2")).to_be_in_viewport()
    expect(gm.locator("#agenda h2").first).to_be_in_viewport()

    gm.locator("#voices > [id]").first.click()
    gm.locator("#talk [name=text]").fill("Mind your step.")
    gm.locator("#talk").get_by_role("button", name="Send").click()
    bubble, request = (
        phone.locator(".bubble", has_text="Mind your step.").bounding_box(),
        asks(phone).bounding_box(),
    )
    assert bubble["y"] >= request["y"] + request["height"]


def test_a_wound_is_felt_on_the_phone_and_the_television_unless_motion_is_reduced(open_page):
    gm = open_page("/c/demo-zone/", user="gm")
    phone, still = (open_page("/c/demo-zone/", user="player2", phone=True) for _ in range(2))
    television = open_page("/c/demo-zone/screen/", user="gm")
    still.emulate_media(reduced_motion="reduce")
    for page in (phone, still, television):
        expect(token(page, "Прохор")).to_be_attached()
        page.evaluate(NOTE_MOMENTS)

    gm.fill("#actor [name=change]", "-12")
    gm.press("#actor [name=change]", "Enter")
    for page in (phone, still):
        expect(page.locator("#latest")).to_contain_text("health −12")
    expect(television.locator("#line-up")).to_contain_text("135/180")
    assert phone.evaluate("felt") == television.evaluate("felt") == ["−12", "moment hurt"]
    assert still.evaluate("felt") == []
