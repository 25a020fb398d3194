"""One expedition, from the trader's counter to a new level. The GM has a laptop and the player a phone."""

from playwright.sync_api import expect

from tests.browser.notices import tap_through_notices
from tests.browser.test_evening import give_turn, press

TABLE = "/c/trip/"
SET_UP = """
from campaigns.actions.founding import found_campaign
from campaigns.engine import Intent
from campaigns.models import Membership, User
from campaigns.viewer import viewer_for
from characters.zone.models import ZoneCreature
from demo.mapping import place
from inventory.zone.models import ZoneItem
from tests.trading import fund
from tests.zone import stalker, stock
from world.map.whereabouts import put
keeper, player = User.objects.create_user("gm"), User.objects.create_user("player")
campaign = found_campaign(gm=keeper, name="Trip", system="zone", slug="trip")
Membership.objects.create(campaign=campaign, user=player, role="player")
gm = viewer_for(keeper, "trip")
ZoneItem.objects.all().delete()
stock("t-rounds", cost=10), stock("t-bandage", cost=45), stock("t-idol", kind="misc", cost=600)
ash = stalker(gm, viewer_for(player, "trip"), carrying=["t-pistol", "t-rounds"])
fund(gm, ash, 500)
ZoneCreature.objects.all().delete()
ZoneCreature.objects.create(name_en="Thief", threat=1, health=10, gear={"t-idol": 1})
gate = place(Intent(gm), "Gate", "settlement", (20, 30), 1, "")
place(Intent(gm), "Mill", "location", (30, 30), 1, "")
put(Intent(gm), character_ids=[ash], place_id=gate)
"""


def submit(page, button):
    press(page, button, "dialog footer")
    expect(page.locator("#dialog")).to_be_hidden()


def type_dice(gm, faces):
    gm.locator("dialog summary", has_text="More").click()
    gm.fill("dialog [name=faces]", faces)


def write_the_quest(gm):
    press(gm, "New quest")
    gm.fill("dialog [name=name]", "Thieves at the mill")
    submit(gm, "Save")
    gm.get_by_role("button", name="Reward", exact=True).click()
    gm.fill("dialog [name=money]", "1000")
    gm.fill("dialog [name=xp]", "2000")
    submit(gm, "Save")
    press(gm, "Offer to the players")


def open_the_shop(gm):
    tap_through_notices(gm)
    press(gm, "Traders")
    press(gm, "New trader")
    gm.fill("dialog [name=name]", "Zoya")
    gm.select_option("dialog [name=place_id]", label="Gate")
    gm.fill("dialog [name=usual_purse]", "2000")
    press(gm, "Save", "dialog footer")
    press(gm, "Fill by kind", "#shop")
    for kind in ("ammunition", "medicine"):
        gm.check(f"dialog [value={kind}]")
    submit(gm, "Add")


def strike_a_deal(player, side, things, total, money_after):
    press(player, "Trade", "#traders section")
    player.locator(f"#basket [name=side][value={side}]").check()
    for thing in things:
        player.locator(f"#{side}").get_by_role("button", name=f"Add: {thing}").click()
    expect(player.locator("#basket output")).to_have_text(total)
    press(player, "Strike the deal")
    expect(player.locator("#money")).to_have_text(money_after)
    expect(player.locator("#basket output")).to_contain_text("Tap a price")


def travel(gm, where, faces):
    gm.goto(f"{TABLE}map/")
    gm.locator("#map-search").fill(where)
    gm.keyboard.press("Enter")
    gm.get_by_role("button", name="Travel here").click()
    expect(gm.locator("#estimate")).to_contain_text("km/h")
    if faces:
        type_dice(gm, faces)
    else:
        gm.select_option("dialog [name=every]", "0")
    submit(gm, "Set out")


def win_the_fight(gm):
    press(gm, "Play it")
    press(gm, "To the table")
    give_turn(gm, "Ash")
    for thief in ("Thief 1", "Thief 2"):
        gm.locator(".weapons button", has_text="t-pistol").click()
        gm.locator("dialog label.choice", has_text=thief).click()
        type_dice(gm, "6 4 6 6")
        submit(gm, "Attack")
        press(gm, "Confirm death", f"#asks .notice:has-text('{thief}')")
    press(gm, "End the fight")


def test_an_expedition_from_supplies_to_a_new_level(site, open_page):
    site.prepare(SET_UP)
    gm, player = (
        open_page(f"{TABLE}world/", user="gm"),
        open_page(f"{TABLE}world/", user="player", phone=True),
    )
    write_the_quest(gm)
    press(player, "Take it on")
    expect(gm.locator("#quests h3")).to_contain_text("Active")
    open_the_shop(gm)
    tap_through_notices(player)
    press(player, "Traders")
    strike_a_deal(player, "buy", ["t-rounds", "t-bandage"], "You pay: 145", "355")
    expect(gm.locator("#shop li", has_text="t-rounds")).to_contain_text("20 / 30")

    tap_through_notices(player)
    press(player, "Traders")
    travel(gm, "mill", "2 3")  # an enemy, and one more than the party
    expect(player.locator("#traders")).to_contain_text("Travel there to trade")
    win_the_fight(gm)
    press(gm, "Thief 1", "#bodies")
    press(gm, "Show to the players", ".loot")
    press(player, "Table", ".top")
    player.locator(".loot li", has_text="t-idol").last.get_by_role("button", name="Take").click()
    expect(gm.locator("#journal")).to_contain_text("Ash takes: t-idol")

    press(gm, "Go on")
    submit(gm, "Go on")
    gm.locator("#date button").click()
    gm.get_by_label("8 hours").check()
    submit(gm, "Apply")
    expect(gm.locator("#journal")).to_contain_text("Time passes: 8 h · In the field")
    travel(gm, "gate", "")
    player.goto(f"{TABLE}world/traders/")
    strike_a_deal(player, "sell", ["t-idol"], "You get: 300", "655")

    gm.goto(f"{TABLE}world/")
    press(gm, "Finish and pay")
    submit(gm, "Finish and pay")
    expect(player.locator("#money")).to_have_text("1655")
    press(player, "Table", ".top")
    press(player, "Level up")
    for skill in ("science", "repair"):
        player.fill(f"[name={skill}]", "5")
    player.check("[name=perk][value='-']")
    press(player, "Take the level")
    gm.goto(TABLE)
    expect(gm.locator("#journal")).to_contain_text("Ash takes level 2")
