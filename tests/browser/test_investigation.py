"""An evening with no fight in a new campaign, from the date to the recap: a GM, two phones, the TV."""

from datetime import UTC, datetime
from pathlib import Path

from icalendar import Calendar
from playwright.sync_api import expect

from tests.browser.notices import close_shown

_PREPARED = """
from campaigns.actions.founding import found_campaign
from campaigns.engine import Intent
from campaigns.models import Membership, Role, User
from campaigns.viewer import viewer_for
from scenes.preparing.actions import create
from story.clues.actions import write_clue
from story.people.actions import write_person
from tests.horror import investigator
from world.notes.actions import write_note
keeper, *players = (User.objects.create(username=name) for name in ("gm", "ida", "otto"))
campaign = found_campaign(gm=keeper, name="Manor", slug="manor", system="horror")
gm = Intent(viewer_for(keeper, "manor"))
for user in players:
    Membership.objects.create(campaign=campaign, user=user, role=Role.PLAYER)
    investigator(gm.viewer, viewer_for(user, "manor"), user.username.title())
create(gm, values={"name": "The study", "text": "The fire is still warm."})
write_person(gm, values={"name": "Lord Ashby", "guise": "The gardener", "notes": "He is the heir."})
write_note(gm, title="The letter", text="Come before the frost. %%It is forged.%%")
for name in ("Wet boots", "A second key", "Burnt will"):
    write_clue(gm, values={"name": name, "text": "Under the desk.", "notes": "Ashby was here."})
"""
PLAN = "- [ ] Begin in [[The study]]\n- [ ] Hand over [[The letter]]\n- [ ] Later: [[Burnt will]]"
SECRETS = ("Ashby", "forged", "Burnt will")
_COUNT_TAPS = """() => {
  window.taps = 0;
  window.onpointerdown = () => window.taps++;
}"""


def press(where, name, role="button"):
    where.get_by_role(role, name=name).first.click()


def taps(page, deed):
    page.evaluate(_COUNT_TAPS)
    deed()
    return page.evaluate("taps")


def all_see(words, *phones, tv=None):
    for page in filter(None, (*phones, tv)):
        expect(page.locator("#shown")).to_contain_text(words)
        assert not [secret for secret in SECRETS if secret in page.content()]
    for page in phones:
        close_shown(page)
        expect(page.locator("#shown")).to_be_hidden()


def agree_on_the_date(gm, ida, otto):
    press(gm, "Set up the next game")
    gm.get_by_label("Day", exact=True).fill("2090-05-06")
    gm.get_by_label("Starts at").fill("19:00")
    press(gm, "Save")
    expect(gm.locator("#next time")).to_contain_text("7:00")
    for page, hour, reply in (
        (ida, "Saturday, May 6 at 6:00", "I will come"),
        (otto, "Sunday, May 7 at 2:00", "Not sure"),
    ):
        page.goto("/")
        expect(page.locator(".meeting")).to_contain_text(hour)
        press(page, reply)
        expect(page.get_by_role("button", name=reply)).to_have_attribute("aria-pressed", "true")
    expect(gm.locator(".answers > li")).to_have_text(["ida: will come", "otto: not sure"])
    with ida.expect_download() as download:
        press(ida, "Add to calendar", "link")
    [event] = Calendar.from_ical(Path(download.value.path()).read_bytes()).walk("VEVENT")
    assert event.decoded("dtstart") == datetime(2090, 5, 6, 16, tzinfo=UTC)


def investigate(gm, ida, otto, tv):
    def reveal():
        press(gm, "Unfound clues")
        press(gm.locator("#dialog").get_by_role("group", name="Wet boots"), "To everyone")

    assert taps(gm, reveal) == 2
    all_see("Wet boots", ida, otto, tv=tv)

    plan = gm.locator("#agenda")
    assert taps(gm, lambda: press(plan, "Open: The study")) == 1
    expect(tv.locator("#shown")).to_be_hidden()
    expect(ida.locator("#status")).to_contain_text("The study")
    press(plan, "Begin in", "checkbox")
    expect(plan.get_by_role("checkbox", checked=True)).to_have_count(1)

    assert taps(gm, lambda: press(plan, "Show: The letter")) == 1
    all_see("Come before the frost.", ida, otto, tv=tv)

    def speak():
        press(gm.locator("#voices"), "The gardener", "radio")
        gm.keyboard.type("Nobody has been in here.")
        press(gm.locator("#talk"), "Send")

    assert taps(gm, speak) == 2
    for page in (ida, otto, tv):
        expect(page.locator("#bubbles")).to_contain_text("The gardenerNobody has been in here.")

    assert taps(gm, lambda: press(gm.get_by_role("group", name="A second key"), "otto")) == 1  # by the scene
    all_see("A second key", otto)
    assert "A second key" not in ida.content() + tv.content()


def test_an_investigation_from_the_date_to_the_recap(site, open_page):
    site.prepare(_PREPARED)
    gm = open_page("/c/manor/world/sessions/", user="gm", zone="Europe/Moscow")
    ida = open_page(user="ida", phone=True, zone="Europe/Berlin")
    otto = open_page(user="otto", phone=True, zone="Asia/Vladivostok")
    agree_on_the_date(gm, ida, otto)

    gm.locator("#session-plan > summary").click()
    press(gm.locator("#agenda"), "New note", "link")
    gm.get_by_label("Text").fill(PLAN)
    press(gm, "Save")
    gm.wait_for_url("**/c/manor/")
    tv = open_page("/c/manor/screen/", user="gm")
    for page in (ida, otto):
        page.goto("/c/manor/")
    investigate(gm, ida, otto, tv)
    otto.goto("about:blank")

    press(gm, "End the session", "link")
    recap = gm.get_by_label("The recap")
    drafted = "Our way led to The study.\n\nWe made a new acquaintance, [[The gardener]].\n\n"
    expect(recap).to_have_value(f"{drafted}We found a clue: “[[Wet boots]]”.")
    recap.fill(f"{recap.input_value()} Whose are they?")
    gm.get_by_label("Gain").fill("3")
    gm.get_by_label("Day", exact=True).fill("2090-05-13")
    press(gm, "End the session")
    expect(gm.locator("#next time")).to_contain_text("May 13 at 7:00")
    expect(gm.locator("#agenda")).to_contain_text("Later: Burnt will")
    expect(ida.locator("#journal")).to_contain_text("Session 1 is over")
    expect(ida.locator("#dialog")).to_be_hidden()  # she has not been away

    with otto.expect_response(lambda got: "/greeting/" in got.url and got.request.method == "POST"):
        otto.goto("/c/manor/")
    greeting = otto.get_by_role("dialog", name="Last time…")
    expect(greeting).to_contain_text("We found a clue: “Wet boots”. Whose are they?")
    expect(greeting).to_contain_text("Sunday, May 14 at 2:00")
    expect(greeting.get_by_role("link", name="The gardener")).to_be_visible()
    press(greeting, "I will come")
    expect(gm.locator(".answers")).to_contain_text("otto: will come")
    otto.reload()
    expect(otto.locator("#greeting > *")).to_have_count(0)

    otto.goto("/c/manor/world/sessions/")
    press(otto, "Read the story", "link")
    expect(otto.locator("#journal")).to_contain_text("Nobody has been in here.")
    expect(otto.locator("#journal")).not_to_contain_text("next game")
