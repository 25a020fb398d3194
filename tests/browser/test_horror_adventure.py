"""The Fifth Ticket, played by its plan."""

from playwright.sync_api import expect

from tests.browser.adventuring import chapter, point, press, read, show, sit_down
from tests.browser.grids import token

HERO = "Marta Ozolin"


def confirm(page):
    page.locator("#dialog footer .primary").click()
    expect(page.locator("#dialog")).to_be_hidden()


def walk(phone, cell):
    point(phone, cell)
    expect(token(phone, HERO)).to_have_attribute("data-cell", "{},{}".format(*cell))


def examine(phone, cell, words):
    point(phone, cell)
    press(phone, "Take a closer look")
    read(phone, words)


def enter(gm, phone, scene, words):
    expect(phone.locator("main")).to_contain_text(scene)
    press(gm, "Read it to the players")
    expect(phone.locator("#journal")).to_contain_text(words)


def scare(gm, change):
    press(gm.get_by_role("region", name="GM tools"), "Stress")
    gm.get_by_role("dialog").get_by_text(change, exact=True).click()
    confirm(gm)


def win(gm, phone, foes):
    """The odds are tested in tests/demo. Here the GM strikes the foes down."""
    press(gm, "Start a fight")
    rows = gm.locator("#fight .foe")
    expect(rows).to_have_count(foes)
    for foe in rows.evaluate_all("(all) => all.map((each) => each.id.slice(1))"):
        gm.locator(f"#s{foe} .who").click()
        gm.locator(f"#health-{foe}").get_by_label("Change health").fill("-30")
        press(gm.locator(f"#health-{foe}"), "Apply")
        expect(gm.locator(f"#board .token.down[data-id='{foe}']")).to_have_count(1)
    press(gm, "End the fight")
    expect(phone.locator("#fight")).to_have_count(0)
    gm.goto(gm.url.partition("?")[0])


def unmask(gm, phone, name):
    assert name not in phone.content()
    table = gm.url
    gm.get_by_role("link", name=name).first.click()
    press(gm, "Reveal the name")
    expect(phone.locator("#journal")).to_contain_text(name)
    gm.goto(table)


def at_the_station(gm, phone):
    chapter(gm, "The station ·")
    press(gm, "Open: 1. The waiting room")
    enter(gm, phone, "1. The waiting room", "And the fifth passenger?")
    show(gm, phone, "Yesterday's photograph", "Negatives are kept")
    examine(phone, (10, 7), "the seats in a row")
    show(gm, phone, "Nina Arsenyeva", "The woman in the scarf")
    show(gm, phone, "She knows all about you", "afraid of geese")
    show(gm, phone, "A child's boots", "shoulders of nobody")
    assert "Arsenyeva" not in phone.content()
    walk(phone, (14, 10))
    point(gm, (14.5, 10))
    press(gm, "Open the door")
    expect(phone.locator("#journal")).to_contain_text("A door opens")
    walk(phone, (16, 10))
    show(gm, phone, "A travel diary", "12 October")
    for quest in ("Whose ticket is it?", "Whose boots are they?"):
        press(gm, f"Offer: {quest}")
        expect(phone.locator("#journal")).to_contain_text(quest)


def in_the_churchyard(gm, phone):
    chapter(gm, "The churchyard ·")
    press(gm, "Put on the map: The old churchyard")
    press(gm, "Roll: What you have forgotten")
    expect(phone.locator("#journal")).to_contain_text("You have forgotten")
    press(gm, "Open: 2. The churchyard")
    enter(gm, phone, "2. The churchyard", "they look for themselves")
    press(phone, "Make light")
    expect(phone.get_by_role("button", name="Make light")).to_have_count(0)
    expect(token(phone, "Nikodim the watchman")).to_have_count(1)
    show(gm, phone, "The watchman's story", "grain by grain")
    unmask(gm, phone, "Yakov Stern")
    walk(phone, (11, 8))
    walk(phone, (11, 4))
    expect(token(phone, "Faded one")).to_have_count(0)
    point(phone, (13.5, 4))
    expect(token(phone, "Faded one")).to_have_count(4)
    scare(gm, "−1")
    win(gm, phone, 4)
    examine(phone, (19, 4), "Twelve glass")


def in_the_house(gm, phone):
    chapter(gm, "The house ·")
    press(gm, "Open: 3. The lightless house")
    enter(gm, phone, "3. The lightless house", "pasted over with black paper")
    walk(phone, (12, 11))
    examine(phone, (14, 10), "four more lines")
    for cell in ((8, 11), (8, 8), (4, 8)):
        walk(phone, cell)
    point(phone, (4, 8.5))
    expect(token(phone, "Glafira")).to_have_count(1)
    show(gm, phone, "What the housekeeper saw", "went black")
    point(phone, (4, 13))
    press(phone, "Look inside")
    phone.get_by_role("button", name="Take", exact=True).click()
    expect(gm.locator("#journal")).to_contain_text(f"{HERO} takes: Cellar key")
    walk(phone, (8, 7))
    point(phone, (8, 6.5))
    expect(phone.locator("#journal")).to_contain_text(f"{HERO} unlocks the door: Cellar key")
    point(phone, (8, 2))
    press(phone, "Go on through it")


def in_the_cellar(gm, phone):
    chapter(gm, "The cellar ·")
    enter(gm, phone, "4. The red room", "may I have these too?")
    walk(phone, (2, 6))
    point(phone, (7.5, 6))
    expect(token(phone, "Asya")).to_have_count(1)
    show(gm, phone, "The Negative", "white braid")
    scare(gm, "−2")
    win(gm, phone, 5)


def test_the_fifth_passenger_is_called_back(site, open_page):
    gm, phone = sit_down(site, open_page, "The Fifth Ticket", HERO)
    expect(phone.get_by_role("button", name="Play as")).to_have_count(0)

    for act in (at_the_station, in_the_churchyard, in_the_house, in_the_cellar):
        act(gm, phone)

    chapter(gm, "Dawn ·")
    press(gm, "Open: 5. Ten past six")
    enter(gm, phone, "5. Ten past six", "How many of you?")
    press(gm, "Finish and pay: Whose boots are they?")
    confirm(gm)
    expect(phone.locator("#journal")).to_contain_text("Flask of brandy")
    gm.get_by_role("link", name="End the session").click()
    recap = gm.get_by_role("textbox").filter(has_text="Whose boots are they?")
    expect(recap).to_contain_text("Yakov Stern")
    expect(recap).not_to_contain_text("The Negative")
    gm.get_by_label("Gain").fill("5")
    press(gm, "End the session")
    expect(phone.locator("#journal")).to_contain_text("Forbidden lore")
