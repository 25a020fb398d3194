"""A clue from the GM's table to the party's board, with two hands on the board at once."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.demo
BOARD = "/c/demo-horror/world/board/"


def card(page, name):
    return page.locator(".slip", has_text=name)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_clue_is_revealed_and_two_players_move_and_tie_cards_at_once(open_page):
    gm = open_page("/c/demo-horror/", user="gm")
    laptop, phone = open_page(BOARD, user="player1"), open_page(BOARD, user="player2", phone=True)
    gm.locator("#clues-here li", has_text="огарок").get_by_role("button", name="To everyone").click()
    for page in (laptop, phone):
        page.locator("dialog[open]", has_text="свеча зелёная").get_by_role(
            "button", name="Close"
        ).first.click()
        expect(card(page, "огарок")).to_be_attached()
        page.get_by_role("button", name="Show all the cards").click()
        page.wait_for_function("() => !document.getAnimations().length")

    prints, book = card(laptop, "Босые следы"), card(phone, "Вырванный октябрь")
    start, book_x = int(prints.get_attribute("data-y")), int(book.get_attribute("data-x"))
    x, y = middle(prints)
    laptop.mouse.move(x, y)
    laptop.mouse.down()
    laptop.mouse.move(x, y + 40, steps=2)
    book.press("Shift+ArrowRight")  # it arrives while the other card is still in the hand
    expect(card(laptop, "Вырванный октябрь")).to_have_attribute("data-x", str(book_x + 100))
    assert middle(prints)[1] == pytest.approx(y + 40, abs=2)
    laptop.mouse.up()
    expect(card(phone, "Босые следы")).not_to_have_attribute("data-y", str(start))
    expect(book).to_have_attribute("data-x", str(book_x + 100))

    phone.get_by_role("button", name="Show all the cards").click()
    for name in ("огарок", "Кто зажигает"):
        card(phone, name).tap()
    phone.get_by_label("What ties them").fill("the same wax")
    phone.get_by_role("button", name="Tie", exact=True).click()
    expect(laptop.locator(".knot", has_text="the same wax")).to_be_visible()
