"""What matters is on the screen: errors, the outcome on a television, and buttons on a small phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.grids import cell_of, tap, token
from tests.browser.looking import overflows

pytestmark = pytest.mark.demo

ZONE, HORROR = "/c/demo-zone/", "/c/demo-horror/"
SMALL = {"width": 390, "height": 720}
UNCOVERED = """(element) => {
  const {left, right, top, bottom} = element.getBoundingClientRect();
  const middle = (left + right) / 2;
  return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(middle, y)));
}"""


def assert_in_sight(locator):
    """Inside the screen, and under no bar."""
    expect(locator).to_be_in_viewport(ratio=0.99)
    assert locator.evaluate(UNCOVERED)


def test_an_error_low_on_a_page_is_brought_into_view(open_page):
    page = open_page(f"{HORROR}horror/new/", user="player1", phone=True)
    page.fill("[name=name]", "Ida")
    page.get_by_role("button", name="Next").click()
    page.get_by_role("button", name="Roll").click()
    page.get_by_role("button", name="Next").click()
    page.get_by_role("button", name="Roll for points").click()
    page.locator(".share > input").last.fill("500")
    page.get_by_role("button", name="Next").click()
    assert_in_sight(page.locator(".errorlist").first)


def test_an_error_low_in_a_dialog_and_a_failure_to_send_it_are_in_view(open_page):
    page = open_page(ZONE, user="gm", phone=True)
    page.set_viewport_size({"width": 390, "height": 500})
    page.locator(".weapons [hx-get]").first.click()
    page.locator("dialog .targets label").first.click()
    page.locator("dialog summary", has_text="More").click()
    page.fill("dialog [name=faces]", "many")
    page.route(lambda url: "/attack/" in url and "odds" not in url, lambda route: route.abort(), times=1)
    page.click("dialog footer .primary")
    assert_in_sight(page.locator("#toast"))
    page.click("dialog footer .primary")
    assert_in_sight(page.locator("dialog .errorlist"))
    expect(page.locator("#toast")).to_be_hidden()


@pytest.mark.parametrize("table", [ZONE, HORROR])
@pytest.mark.parametrize("user", ["player1", "player2"])
def test_wide_letters_stay_inside_buttons_and_menus_inside_a_phone(open_page, table, user):
    page = open_page(table, user=user, phone=True, locale="ru")
    for address in (table, page.locator(".actor-name").get_attribute("href")):
        page.goto(address)
        page.evaluate("document.documentElement.style.setProperty('--text-font', 'DejaVu Sans, Verdana')")
        for menu in page.locator("[data-menu-url] > div").all():
            menu.evaluate("(list) => (list.textContent = 'A long description. '.repeat(9))")
        assert overflows(page) == []


def test_with_a_grid_the_move_button_and_the_outcome_on_a_television_are_in_sight(open_page):
    phone = open_page(ZONE, user="player2", phone=True, locale="ru")
    phone.set_viewport_size(SMALL)
    expect(token(phone, "Прохор")).to_be_attached()
    window, dock = (phone.locator(part).bounding_box() for part in ("#board", "#dock"))
    assert window["y"] + window["height"] == pytest.approx(dock["y"], abs=2)
    x, y = cell_of(phone, "Прохор")
    tap(phone, (x - 1, y))
    assert_in_sight(phone.locator("#board-note [data-go]"))

    television = open_page(f"{ZONE}screen/", user="gm", locale="ru")
    television.set_viewport_size({"width": 1280, "height": 720})
    expect(television.locator("#board")).to_be_visible()
    assert television.locator("#roll .line").count() > 3  # the demo's hit, with its wound
    assert television.locator("#roll").evaluate("(roll) => roll.scrollHeight <= roll.clientHeight")
    expect(television.locator("#roll .line").last).to_be_in_viewport(ratio=0.99)
