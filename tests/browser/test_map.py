"""A GM draws a map and leads a journey into an ambush, while a player watches on a phone."""

from PIL import Image
from playwright.sync_api import expect

MAP = "/c/road/map/"
NASTY = '<img src=x onerror="throw 1">'
SET_UP = """
from campaigns.actions.founding import found_campaign
from campaigns.models import Membership, User
from campaigns.viewer import viewer_for
from characters.zone.models import ZoneCreature
from tests.zone import stalker
gm, player = User.objects.create_user("gm"), User.objects.create_user("player")
campaign = found_campaign(gm=gm, name="Road", system="zone", slug="road")
Membership.objects.create(campaign=campaign, user=player, role="player")
stalker(viewer_for(gm, "road"), viewer_for(player, "road"))
ZoneCreature.objects.all().delete()
ZoneCreature.objects.create(name_en="Jackal", threat=1)
"""


def tap(page, across, down):
    """A point of the map's window, in fractions of it."""
    expect(page.locator("#sketch-bar")).to_be_visible()
    box = page.locator("#map").bounding_box()
    page.mouse.click(box["x"] + box["width"] * across, box["y"] + box["height"] * down)


def add(gm, what):
    gm.locator("#map-tools summary", has_text="Add").click()
    gm.locator("#map-tools").get_by_role("button", name=what, exact=True).click()


def save(page, title, **checked):
    page.locator("dialog [name=name]").fill(title)
    for name in checked:
        page.locator(f"dialog [name={name}]").check()
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".features")).to_contain_text(title)


def upload(gm, path):
    gm.locator("#picture-file").set_input_files(path)


def test_a_map_is_drawn_and_a_journey_is_ambushed_and_goes_on(site, open_page, tmp_path):
    site.prepare(SET_UP)
    gm, player = open_page(MAP, user="gm"), open_page(MAP, user="player", phone=True)
    expect(player.locator("#map .blank")).to_be_visible()

    (tmp_path / "bad.png").write_text("not a picture")
    Image.new("RGB", (1500, 1050), "olive").save(tmp_path / "good.png")
    gm.locator("#features").get_by_role("button", name="Picture of the map").click()
    upload(gm, tmp_path / "bad.png")
    expect(gm.get_by_role("alert")).to_contain_text("This is not a PNG")
    upload(gm, tmp_path / "good.png")
    expect(player.locator(".leaflet-tile-loaded").first).to_be_visible()
    expect(gm.locator("#dialog")).to_be_hidden()

    for title, across, options in (("Gate", 0.2, {}), ("Bunker", 0.8, {"hidden": True})):
        add(gm, "Place")
        tap(gm, across, 0.5)
        save(gm, title, **options)
    add(gm, "Road")
    for point in ((0.2, 0.5), (0.5, 0.45), (0.8, 0.5)):
        tap(gm, *point)
    gm.get_by_role("button", name="Done").click()
    save(gm, "Highway")
    expect(player.locator("#map .road")).to_be_attached()
    assert "Bunker" not in player.content()

    player.get_by_role("button", name="Marker", exact=True).click()
    tap(player, 0.5, 0.65)
    save(player, NASTY, shared=True)
    gm.locator(".spot.markers").click()
    expect(gm.locator(".leaflet-popup h3")).to_have_text(NASTY)

    gm.locator("#map-search").fill("gat")
    gm.keyboard.press("Enter")
    gm.get_by_role("button", name="Put here").click()
    gm.locator("#dialog").get_by_role("button", name="Put here").click()
    expect(player.locator(".spot.party")).to_be_visible()

    gate = player.locator(".spot[title=Gate]")
    view = gate.bounding_box()
    gm.locator("#map-search").fill("bunker")
    gm.keyboard.press("Enter")
    gm.get_by_role("button", name="Travel here").click()
    expect(gm.locator("#estimate")).to_contain_text("at 5 km/h")
    gm.get_by_label("Take roads").uncheck()
    expect(gm.locator("#estimate")).not_to_contain_text("By road")
    gm.locator("dialog summary").click()
    gm.get_by_label("Dice from the table").fill("2 3")  # an enemy, and one more than the party
    gm.get_by_role("button", name="Set out").click()
    expect(gm.locator("#road")).to_contain_text("Jackal × 2")
    expect(player.locator("#road")).to_contain_text("Behind")
    assert gate.bounding_box() == view
    assert not [secret for secret in ("Jackal", "Bunker") if secret in player.content()]

    gm.get_by_role("button", name="Play it", exact=True).click()
    gm.get_by_role("link", name="To the table").click()
    expect(gm.locator("#fight")).to_contain_text("Jackal 2")
    gm.get_by_role("button", name="End the fight").click()
    gm.get_by_role("button", name="Go on").click()
    gm.locator("#dialog").get_by_role("button", name="Go on").click()
    expect(player.locator(".features > [data-layer=party]")).to_contain_text("Bunker")


CROWD = """
from campaigns.actions.founding import found_campaign
from campaigns.engine import Intent
from campaigns.models import User
from campaigns.viewer import viewer_for
from world.map.actions import add
host = User.objects.create_user("surveyor")
found_campaign(gm=host, name="Crowd", system="zone", slug="crowd")
for name, x in (("Upper Mill Crossing", 4800), ("Lower Mill Crossing", 5200), ("Far Farm", 9000)):
    add(Intent(viewer_for(host, "crowd")), kind="place", points=[[x, 3000]], values={"name": name})
"""


def test_a_name_that_would_lie_on_another_waits_for_room(site, open_page):
    site.prepare(CROWD)
    gm = open_page("/c/crowd/map/", user="surveyor")
    shown = gm.locator(".spot [data-name]:visible")
    expect(shown).to_have_count(2)
    expect(shown.filter(has_text="Far Farm")).to_be_visible()
    gm.locator(".leaflet-control-zoom-in").click(modifiers=["Shift"])  # three steps at once
    expect(shown).to_have_count(3)


MANY = """
from campaigns.actions.founding import found_campaign
from campaigns.models import Membership, User
from campaigns.viewer import viewer_for
from tests.maps import place
from world.map.panels import MOST_IN_THE_PAGE
gm, player = User.objects.create_user("mapper"), User.objects.create_user("rambler")
campaign = found_campaign(gm=gm, name="Farms", system="zone", slug="farms")
Membership.objects.create(campaign=campaign, user=player, role="player")
for number in range(MOST_IN_THE_PAGE + 1):
    place(viewer_for(gm, "farms"), f"Farm {number}", number * 9, 20)
print(place(viewer_for(gm, "farms"), "Bunker", 500, 400, hidden=True))
"""


def test_a_long_list_of_places_is_fetched_linked_to_and_kept_live(site, open_page):
    bunker = site.python(MANY).strip()
    player = open_page("/c/farms/map/", user="rambler", phone=True)
    player.fill("#map-search", "bunker")
    expect(player.locator(".spot.places")).to_have_count(101)
    expect(player.locator("#nothing-found")).to_be_visible()

    gm = open_page(f"/c/farms/map/#{bunker}", user="mapper")
    gm.locator(".leaflet-popup [hx-post$='/discover/']").click()
    expect(player.locator(".features > li:visible")).to_contain_text(["Bunker"])
    expect(player.locator(".spot.places")).to_have_count(102)
