"""A first evening of Zone on an empty site, with a GM at a laptop and two players on phones."""

import re

from playwright.sync_api import expect

PASSWORD = "rusty-bolt-42"


def sign_up(page, name):
    page.fill("[name=username]", name)
    page.fill("[name=password1]", PASSWORD)
    page.fill("[name=password2]", PASSWORD)
    page.click("main .primary")


def press(page, name, within="body"):
    page.locator(within).get_by_role("button", name=name).or_(
        page.locator(within).get_by_role("link", name=name)
    ).first.click()


def create_character(page, name):
    press(page, "Create a character")
    page.fill("[name=name]", name)
    press(page, "Next")
    page.fill("[name=callsign]", "Owl")
    page.reload()
    expect(page.locator("[name=callsign]")).to_have_value("Owl")
    press(page, "Next")
    press(page, "Roll the stats")
    rolled = page.locator(".rolled").inner_text()
    page.reload()
    assert page.locator(".rolled").inner_text() == rolled
    press(page, "Next")
    page.check("[value=light_weapons]")
    page.check("[value=medicine]")
    press(page, "Next")
    expect(page.locator("h1")).to_contain_text("Traits")
    press(page, "Next")
    press(page, "Roll for gear")
    points = int(page.locator("#points").inner_text())
    for shelf, key in (("weapon", "pm"), ("ammunition", "9x18"), ("armour", "jacket")):
        page.click(f"#shelf-{shelf} summary")
        page.click(f"#o-{key} button")
    expect(page.locator("#points")).to_have_text(str(points - 12 - 2 - 8))
    press(page, "Exchange")
    press(page, "Buy points")
    expect(page.locator("#points")).to_have_text(str(points - 21))
    press(page, "Next")
    page.fill("[name=location]", "The ford")
    press(page, "Send to the GM")
    expect(page.locator("#approval")).to_be_visible()
    press(page, "Table", ".top")


def attack(page, target, faces=None):
    """Weapon, target, go."""
    page.locator(".weapons button", has_text="PM pistol").click()
    page.locator("dialog label.choice", has_text=target).click()
    if faces:
        page.locator("dialog summary", has_text="More").click()
        page.fill("dialog [name=faces]", faces)
    press(page, "Attack", "dialog footer")
    expect(page.locator("#dialog")).to_be_hidden()


def row(page, name):
    return page.locator("#fight li", has_text=name)


def confirm_death(gm, name):
    """The players' own dice may have felled another, whose notice can stand ahead in the queue."""
    notice = gm.locator("#asks .notice", has_text=name).filter(has_text="Confirm death")
    expect(notice).to_be_attached()
    if not notice.is_visible():
        gm.click("#more-asks")
    notice.get_by_role("button", name="Confirm death").click()


def start_the_fight(gm):
    press(gm, "Start a fight")
    gm.select_option("dialog [name=creature]", "bandit")
    gm.fill("dialog [name=count]", "4")
    press(gm, "Start a fight", "dialog footer")
    expect(gm.locator("#fight li")).to_have_count(6)


def give_turn(gm, name):
    row(gm, name).locator("summary").wait_for()
    if row(gm, name).get_attribute("aria-current") != "true":
        row(gm, name).locator("summary").click()
        row(gm, name).get_by_role("button", name="Give the turn").click()
    expect(gm.locator(".actor-name")).to_have_text(name)


def test_from_an_empty_site_to_a_finished_firefight(site, open_page):
    gm = open_page(re.search(r"/setup/\w+/", site.output)[0])
    sign_up(gm, "keeper")
    gm.fill("[name=name]", "Dark Valley")
    gm.click("main .primary")
    gm.locator("#invitations .primary").click()
    link = gm.locator("input[type=url]").input_value()
    press(gm, "Table", ".top")

    ash, birch = open_page(link, phone=True), open_page(link, phone=True)
    for page, name in ((ash, "Ash"), (birch, "Birch")):
        sign_up(page, name.lower())
        create_character(page, name)
        press(gm, "Approve", "#waiting")
        expect(page.locator(".actor-name")).to_have_text(name)
    everyone = (gm, ash, birch)

    start_the_fight(gm)
    for page, name in ((ash, "Ash"), (birch, "Birch")):
        give_turn(gm, name)
        expect(page.locator("#actor h2")).to_have_text("Your turn")
        attack(page, "Bandit 4")
        for watcher in everyone:
            expect(watcher.locator("#journal")).to_contain_text(f"{name} → Bandit 4")
        expect(page.locator(".weapons button")).to_contain_text("7/8")
        expect(page.locator(".weapons button")).to_be_disabled()
        press(page, "End turn")
        expect(page.locator("#actor h2")).not_to_have_text("Your turn")

    # The GM shoots the wrong bandit with dice from the table, and takes it back.
    give_turn(gm, "Ash")
    attack(gm, "Bandit 1", faces="6 4 3")  # 22 × 1.5 × 0.95 = 31.35
    expect(row(gm, "Bandit 1")).to_contain_text("49/80")
    expect(row(birch, "Bandit 1")).to_contain_text("wounded")
    expect(row(birch, "Bandit 1")).not_to_contain_text("49")
    expect(ash.locator(".weapons button")).to_contain_text("6/8")
    press(gm, "Undo", "#journal")
    expect(row(birch, "Bandit 1")).to_contain_text("unhurt")
    expect(ash.locator(".weapons button")).to_contain_text("7/8")

    # Two critical hits of 62 fell a bandit, and the last two fall to typed damage.
    for bandit in ("Bandit 1", "Bandit 2"):
        for _ in range(2):
            attack(gm, bandit, faces="6 4 6 6")
        confirm_death(gm, bandit)
        expect(row(ash, bandit)).to_contain_text("dead")
    for bandit in ("Bandit 3", "Bandit 4"):
        row(gm, bandit).locator("> a").click()
        expect(gm.locator(".actor-name")).to_have_text(bandit)
        gm.fill("#actor [name=change]", "-80")
        gm.press("#actor [name=change]", "Enter")
        confirm_death(gm, bandit)
        expect(row(ash, bandit)).to_contain_text("dead")
    press(gm, "End the fight", "#decided")
    for watcher in everyone:
        expect(watcher.locator("#journal")).to_contain_text("The fight is over")

    # A biography being typed survives the GM's damage, cursor included.
    ash.click(".actor-name")
    most = int(ash.locator("#vitals .large").inner_text().split("/")[1])
    ash.click("#f-biography")
    ash.locator("#f-biography textarea").press_sequentially("Born  a barge")
    for _ in " a barge":
        ash.keyboard.press("ArrowLeft")
    gm.locator("#party a", has_text="Ash").click()
    expect(gm.locator(".actor-name")).to_have_text("Ash")
    gm.fill("#actor [name=change]", "-12")
    gm.press("#actor [name=change]", "Enter")
    expect(ash.locator("#vitals .large")).to_have_text(f"{most - 12}/{most}")
    ash.keyboard.type("on")
    press(ash, "Save", "#f-biography")
    expect(ash.locator("button#f-biography")).to_contain_text("Born on a barge")

    site.restart()
    for page in everyone:
        page.reload()
    expect(ash.locator("#vitals .large")).to_have_text(f"{most - 12}/{most}")
    expect(ash.locator("#inventory")).to_contain_text("3/8")
    expect(ash.locator("#f-biography")).to_contain_text("Born on a barge")
    expect(birch.locator("#journal")).to_contain_text("Bandit 4 dies")
