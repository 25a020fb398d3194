"""A short evening of each game in Firefox and in WebKit: log in, sheet, attack, live update, map."""

from urllib.parse import urlencode

import pytest
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from rules.games import GAMES
from tests.browser.drivers import faults_in, firefox, webkit
from tests.forks import ForkedSite
from tests.servers import PATIENCE

PASSWORD = "rusty-bolt-42"
SET_PASSWORD = f"""
from campaigns.models import User
gm = User.objects.get(username="gm")
gm.set_password({PASSWORD!r})
gm.save()
"""
LISTEN = """
const note = (text) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${text}\\n`);
addEventListener("error", ({message}) => note(message));
addEventListener("unhandledrejection", ({reason}) => note(reason));
addEventListener("securitypolicyviolation", ({violatedDirective}) => note(violatedDirective));
"""
SPOIL = """
document.getElementById("nothing-found").remove();
document.getElementById("map-search").dispatchEvent(new Event("input"));
"""


def until(driver, condition, what):
    """A live page may replace an element between finding it and using it."""
    return WebDriverWait(driver, PATIENCE / 4, 0.1, [WebDriverException]).until(lambda _: condition(), what)


def shown(driver, selector, text=""):
    def find():
        found = driver.find_elements(By.CSS_SELECTOR, selector)
        return next((each for each in found if each.is_displayed() and text in each.text), None)

    return until(driver, find, f"{selector} {text}")


def click(driver, selector):
    def press():
        element = shown(driver, selector)
        driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()
        return True

    until(driver, press, selector)


def loaded(driver, selector):
    shown(driver, selector)
    until(driver, lambda: driver.execute_script("return document.readyState") == "complete", "the page")
    driver.execute_script(LISTEN)


def play(driver, site, game):
    table = f"/c/demo-{game}/"
    driver.get(site.url + table)
    loaded(driver, "#actor")
    assert driver.execute_script("return getComputedStyle(document.body).backgroundColor").startswith("rgb(")
    click(driver, ".actor-name")
    loaded(driver, "#sheet")
    click(driver, "#sheet button.derived")
    shown(driver, "dialog .working")

    driver.get(site.url + table)
    loaded(driver, "#actor")
    earlier = driver.execute_script("return [...document.querySelectorAll('.entry[id]')].map(({id}) => id)")
    click(driver, ".weapons > [hx-get]")
    click(driver, "dialog .targets label")
    shown(driver, "dialog #odds")
    click(driver, "dialog footer .primary")
    until(driver, lambda: not driver.find_elements(By.CSS_SELECTOR, "dialog[open]"), "the attack")
    shown(driver, f"#journal .entry{''.join(f':not(#{old})' for old in earlier)} .die")

    said = site.request(f"{table}journal/post/", urlencode({"text": "Слышу выстрелы"}), user="player1")
    assert said.status == 302
    shown(driver, "#journal", "Слышу выстрелы")

    driver.get(f"{site.url}{table}map/")
    loaded(driver, "#map .spot")
    click(driver, ".features [data-show]")
    shown(driver, "#map .card h3")


@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_short_evening(start, demo_site, tmp_path):
    log = tmp_path / "console"
    with start(log) as driver, ForkedSite(copy_of=demo_site) as site:
        site.python(SET_PASSWORD)
        driver.set_window_size(1400, 950)
        driver.get(f"{site.url}/accounts/login/")
        shown(driver, "[name=username]").send_keys("gm")
        shown(driver, "[name=password]").send_keys(PASSWORD)
        click(driver, "main .primary")
        loaded(driver, ".seat")
        for game in GAMES:
            play(driver, site, game)

        # One error on purpose, to show that others would have been heard.
        driver.execute_script(SPOIL)
        heard = driver.execute_script("return sessionStorage.faults").splitlines()
    assert len(heard) == 1 and "TypeError" in heard[0], heard
    assert [fault for fault in faults_in(log) if heard[0] not in fault] == []
