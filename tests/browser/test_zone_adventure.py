"""The Last Train, played by its plan."""

from playwright.sync_api import expect

from tests.browser.adventuring import chapter, point, press, show, sit_down
from tests.browser.grids import token


def confirm(page, name):
    dialog = page.locator("#dialog")
    dialog.get_by_role("button", name=name).last.click()
    expect(dialog).to_be_hidden()


def walk(phone, cell):
    point(phone, cell)
    expect(token(phone, "Siskin")).to_have_attribute("data-cell", "{},{}".format(*cell))


def once(gm, label):
    """A button of the plan that goes away when it has done its work."""
    press(gm, label)
    expect(gm.get_by_role("button", name=label)).to_have_count(0)


def enter(gm, phone, scene, words):
    press(gm, f"Open: {scene}")
    expect(phone.locator("#status")).to_contain_text(scene)
    press(gm, "Read it to the players")
    expect(phone.locator("#journal")).to_contain_text(words)


def win(gm, phone):
    """Its odds are for `tests/demo/test_zone_adventure.py`: here the GM strikes the foes down."""
    press(gm, "Start a fight")
    expect(phone.locator("#fight")).to_be_attached()
    foes = gm.locator("#fight .foe")
    expect(foes).not_to_have_count(0)
    rows = foes.evaluate_all("(all) => all.map((each) => each.id.slice(1))")
    for foe in rows:
        gm.locator(f"#s{foe} .who").click()
        gm.locator(f"#health-{foe} [name=change]").fill("-400")
        gm.locator(f"#health-{foe} button").click()
        expect(gm.locator(f"#board .token.down[data-id='{foe}']")).to_have_count(1)
    press(gm, "End the fight")
    expect(phone.locator("#fight")).to_have_count(0)
    return len(rows)


def pay(gm, quest):
    press(gm, f"Finish and pay: {quest}")
    confirm(gm, "Finish and pay")


def at_the_halt(gm, phone):
    chapter(gm, "Evening at the halt")
    show(gm, phone, "Twenty to ten", "a wireman is missing")
    enter(gm, phone, "1. The halt", "One stays, holding asters")
    once(gm, "Offer: Find Mitya")
    show(gm, phone, "Mitya's sketch", "Crosses, keep out")
    show(gm, phone, "Old Aster", "lacks two fingers")
    assert "Vershinin" not in phone.content()
    point(phone, (14, 7))
    press(phone, "Look inside")
    press(phone, "Take")
    expect(gm.locator("#journal")).to_contain_text("Siskin takes: Signalman's key")

    once(gm, "Open for trade: Lusya")
    table = phone.url
    phone.get_by_role("link", name="World").click()
    press(phone, "Take it on")
    phone.get_by_role("link", name="Traders").click()
    phone.get_by_role("link", name="Trade", exact=True).click()
    press(phone, "Add: Bandage")
    press(phone, "Strike the deal")
    expect(gm.locator("#journal")).to_contain_text("Bandage")
    phone.goto(table)
    press(gm, "Roll: Talk at the buffet")
    expect(gm.locator("#journal")).to_contain_text("Talk at the buffet")


def down_the_line(gm, phone):
    chapter(gm, "Down the line")
    once(gm, "Put on the map: The bridge")
    enter(gm, phone, "2. Dogs at the crossing", "called to their bowls")
    assert win(gm, phone) == 5
    enter(gm, phone, "3. Among the wagons", "tastes of batteries")
    expect(phone.locator(".mark-anomaly")).to_have_count(0)
    walk(phone, (4, 6))
    expect(phone.get_by_role("status").filter(has_text="Detector")).to_contain_text("2")
    press(phone, "Throw a bolt")
    point(phone, (6, 6))
    expect(phone.locator(".mark-anomaly")).not_to_have_count(0)


def at_the_signal_box(gm, phone):
    chapter(gm, "One minute")
    enter(gm, phone, "4. Night at the signal box", "Tickets, please")
    press(phone, "Put out the light")
    press(phone, "Make light")
    expect(phone.get_by_role("button", name="Put out the light")).to_be_attached()
    point(phone, (4.5, 8))
    expect(token(phone, "The Inspector")).to_have_count(1)
    assert win(gm, phone) == 3
    show(gm, phone, "Sums on the wall", "Mum knew")
    pay(gm, "Find Mitya")
    show(gm, phone, "Nina Belova", "A voice on the telephone")
    walk(phone, (7, 7))
    point(phone, (7, 5.5))
    expect(gm.locator("#journal")).to_contain_text("Siskin unlocks the door: Signalman's key")
    show(gm, phone, "The signalman's log", "three fingers")
    gm.get_by_role("link", name="his page").click()
    press(gm, "Reveal the name")
    expect(phone.locator("#journal")).to_contain_text("Arkady Vershinin")
    gm.get_by_role("link", name="Table", exact=True).click()
    for side, quest in (("Greeters", "Give them"), ("Linemen", "One more winter"), ("Institute", "Sample")):
        once(gm, f"Make known: The {side}")
        once(gm, f"Offer: {quest}")
    press(gm, "Pass time, rest")
    gm.locator("#dialog").get_by_label("A day").check()
    confirm(gm, "Apply")


def test_the_train_is_given_the_green(site, open_page):
    gm, phone = sit_down(site, open_page, "The Last Train", "Siskin")
    expect(gm.get_by_text("For the GM: what is going on")).to_be_visible()

    at_the_halt(gm, phone)
    down_the_line(gm, phone)
    at_the_signal_box(gm, phone)
    chapter(gm, "The signal ·")
    enter(gm, phone, "5a. The bridge: strangers", "We'll take it from here")
    assert win(gm, phone) == 4
    enter(gm, phone, "6a. Green", "twenty years late")
    pay(gm, "Give them the green")
    for line in ("The Greeters → Siskin: standing +60", "The Linemen → Siskin: standing −30, now −15"):
        expect(phone.locator("#journal")).to_contain_text(line)
    gm.get_by_role("link", name="End the session").click()
    recap = gm.get_by_role("textbox").filter(has_text="Find Mitya")
    expect(recap).to_contain_text("Give them the green")
    expect(recap).to_contain_text("The halt, Dogs at the crossing")
    expect(recap).not_to_contain_text("Silence")
