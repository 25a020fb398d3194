"""Links into the map, a halt at a hazard, and a basket on a phone."""

import pytest
from playwright.sync_api import expect

SET_UP = """
from campaigns.actions.founding import found_campaign
from campaigns.engine import Intent
from campaigns.models import Membership, User
from campaigns.viewer import viewer_for
from characters.actions.items import add_item
from tests.maps import camp, place
from tests.trading import trader
from tests.zone import stalker, stock
from world.quests.actions import write_quest
user, other = User.objects.create_user("gm"), User.objects.create_user("player")
campaign = found_campaign(gm=user, name="Road", system="zone", slug="road")
Membership.objects.create(campaign=campaign, user=other, role="player")
gm = viewer_for(user, "road")
ash = stalker(gm, viewer_for(other, "road"))
camp(gm, ash)
place(gm, "Pit", 4000, 2000, radius=400, hidden=True, hazard={"type": "hot-spot", "answers": {"amount": 5}})
place(gm, "Cellar", 500, 30000)
mill = place(gm, "Mill", 8000, 4000)
write_quest(Intent(gm), values={"name": "Errand", "status": "active", "place_id": mill})
add_item(Intent(gm), character_id=ash, key=stock("t-rounds", cost=1).key, quantity=30)
trader(gm, {stock("t-knife", cost=10**6).key: 1})
"""


@pytest.fixture(scope="module", autouse=True)
def _campaign(site):
    site.prepare(SET_UP)


def test_a_quest_leads_to_its_place_and_the_journey_goes_round_a_hazard(open_page):
    gm = open_page("/c/road/world/", user="gm")
    gm.get_by_role("link", name="Mill").click()
    gm.get_by_role("button", name="Travel here").click()
    expect(gm.locator("#estimate")).to_contain_text("Sleep on the way: 8 h")
    gm.get_by_label("Forced march").check()
    expect(gm.locator("#estimate")).not_to_contain_text("Sleep")
    gm.select_option("dialog [name=every]", "0")
    gm.get_by_role("button", name="Set out").click()
    expect(gm.locator("#road")).to_contain_text("Just ahead: Pit")
    gm.locator("#road").get_by_role("button", name="Go round").click()
    gm.locator("#dialog").get_by_role("button", name="Go round").click()
    expect(gm.locator("#road")).not_to_contain_text("Journey")
    gm.locator("#off-the-map").get_by_role("link", name="Cellar").click()
    expect(gm.locator(".leaflet-popup").get_by_role("heading", name="Cellar")).to_be_in_viewport()


def test_a_phone_shows_one_side_of_the_counter_and_a_refusal_keeps_the_search(open_page):
    player = open_page("/c/road/world/", user="player", phone=True)
    player.get_by_role("link", name="Traders").click()
    player.locator("#traders section").get_by_text("Trade", exact=True).click()
    player.get_by_role("button", name="Add: t-knife").click()
    player.get_by_role("radio", name="You give").check()
    player.get_by_label("Quantity: t-rounds").fill("30")
    expect(player.locator("#basket output")).to_have_text("You pay: 999985")
    player.locator("#basket [data-filter]").fill("round")
    player.get_by_role("button", name="Strike the deal").click()
    expect(player.locator("#basket footer")).to_contain_text("cannot pay")
    expect(player.locator("#basket [data-filter]")).to_have_value("round")
    expect(player.get_by_label("Quantity: t-rounds")).to_be_in_viewport()
    expect(player.locator("#buy")).to_be_hidden()


def at_the_counter(open_page, user):
    page = open_page("/c/road/world/traders/", user=user)
    page.locator("#traders section").get_by_text("Trade", exact=True).click()
    page.get_by_label("Quantity: t-rounds").last.fill("10")
    page.evaluate("document.addEventListener('prival:changed', () => (window.noticed = true))")
    return page


def test_a_basket_catches_up_once_its_deal_is_struck_or_it_is_emptied(open_page):
    """It was filled, and so left alone, when the deal's patch came."""
    seller, onlooker = at_the_counter(open_page, "player"), at_the_counter(open_page, "player")
    before = int(seller.locator("#money").inner_text())

    def after_its_notice(route):
        answer = route.fetch()
        seller.wait_for_function("() => window.noticed", polling=30)
        route.fulfill(response=answer)

    seller.route(seller.url, after_its_notice, times=1)
    seller.get_by_role("button", name="Strike the deal").click()
    expect(seller.locator("#money")).to_have_text(str(before + 5))

    onlooker.wait_for_function("() => window.noticed", polling=30)
    expect(onlooker.locator("#money")).to_have_text(str(before))
    onlooker.get_by_label("Quantity: t-rounds").last.fill("")
    expect(onlooker.locator("#money")).to_have_text(str(before + 5))
