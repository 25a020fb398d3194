"""No serious or critical finding of axe-core, and nothing wider than a phone.

The main pages are always checked. `-m sweep` checks every page and dialog.
"""

import json
from collections import defaultdict
from itertools import product

import pytest

from rules.games import GAMES
from tests.browser.looking import faults

pytestmark = pytest.mark.demo

# Opens an address as its button would, or else as a dialog. Answers with where it went.
OPEN = """(url) => new Promise((resolve) => {
  const scope = ({target}) => (target.id === "dialog" ? "#dialog" : "html");
  document.addEventListener("htmx:afterSettle", (event) => resolve(scope(event)));
  document.addEventListener("htmx:responseError", () => resolve(null));
  const button = document.querySelector(`:is(button, a)[hx-get="${url}"]:not(:disabled)`);
  button ? button.click() : htmx.ajax("GET", url, "#dialog");
})"""

# Fills a dialog's form, or a page's plain one, with what no field takes, if it has a field for text.
SPOIL = """(scope) => {
  const sought = scope === "html" ? "main form[method=post]:not([hx-post])" : "#dialog form[hx-post]";
  const form = document.querySelector(sought);
  const takesText = (field) => /^(text|number|password)/.test(field.type) && field.checkVisibility();
  const fields = [...(form?.elements ?? [])].filter(takesText);
  for (const field of fields) field.value = field.type === "number" ? "1e30" : "a\\0b";
  if (fields.length) window.spoilt = Object.assign(form, {noValidate: true});
  return fields.length > 0;
}"""
SEND = """() => new Promise((resolve) => {
  const answered = ({detail}) => detail.requestConfig.verb === "post" && setTimeout(resolve, 50);
  document.addEventListener("htmx:afterOnLoad", answered);
  document.addEventListener("htmx:responseError", answered);
  setTimeout(resolve, 10000); // its script may send it another way
  spoilt.requestSubmit();
})"""


def shows_errors(page, scope):
    if not page.evaluate(SPOIL, scope):
        return False
    if scope == "html":
        with page.expect_navigation():
            page.evaluate("HTMLFormElement.prototype.submit.call(spoilt)")
    else:
        page.evaluate(SEND)
    return page.locator(f"{scope} .errorlist:visible").count() > 0


def look_at(open_page, stops):
    """Fails with each fault once, and its first few places. Returns how many forms have shown errors."""
    tabs, places, refused = {}, defaultdict(list), 0
    for stop in stops:
        user, address, opens = stop["user"], stop["page"], stop.get("opens")
        page = tabs[user] = tabs.get(user) or open_page(user=user, locale="ru")
        if not (opens and page.url.endswith(address) and page.locator("dialog[open]").count()):
            page.goto(address)
        scope = page.evaluate(OPEN, opens) if opens else "html"
        found = faults(page, scope, menus=not opens) if scope else ["does not open"]
        if scope and (scope != "html" or not opens) and shows_errors(page, scope):
            refused += 1
            found += [f"with errors, {fault}" for fault in faults(page, scope) if fault not in found]
        for fault in found:
            if fault not in places:
                print(opens or address, fault, flush=True)  # the sweep is long: `-s` shows faults as it goes
            places[fault].append(f"{opens or address} as {user}")
    report = [f"{fault}\n    {len(where)} × {', '.join(where[:2])}" for fault, where in places.items()]
    if report:
        pytest.fail("\n".join(report), pytrace=False)
    return refused


@pytest.mark.parametrize("system", GAMES)
def test_the_main_pages_of_a_game(open_page, system):
    table = f"/c/demo-{system}/"
    page = open_page(table, user="player1")
    sheet = page.locator(".actor-name").get_attribute("href")
    attack = page.locator(".weapons [hx-get]").first.get_attribute("hx-get")
    look_at(
        open_page,
        [
            *({"user": "gm", "page": table + path} for path in ("", "map/")),
            *({"user": "player1", "page": address} for address in (sheet, table)),
            {"user": "player1", "page": table, "opens": attack},
        ],
    )


def test_the_way_in_and_the_admin(open_page):
    pages = [(None, "/accounts/login/"), ("gm", "/"), ("admin", "/admin/inventory/horroritem/add/")]
    assert look_at(open_page, [{"user": user, "page": address} for user, address in pages]) == 2


@pytest.mark.parametrize(
    ("spoil", "expected"),
    [
        ("document.querySelector('form .primary').textContent = ''", "390 px, light, button-name"),
        ("document.querySelector('label').style.color = 'light-dark(#000, #222)'", "dark, color-contrast"),
        ("document.querySelector('label').style.color = 'light-dark(#eee, #fff)'", "light, color-contrast"),
        ("document.querySelector('h1').style.width = '400px'", "390 px, overflow: html"),
        ("document.querySelector('.menu > div').style.right = '300px'", "390 px, overflow: a menu"),
    ],
)
def test_a_spoilt_page_is_caught(open_page, spoil, expected):
    page = open_page("/accounts/login/")
    page.evaluate(spoil)
    assert any(expected in fault for fault in faults(page))


@pytest.mark.sweep
@pytest.mark.parametrize("part", [*map("-".join, product(GAMES, ("gm", "player1"))), "accounts", "admin"])
def test_every_page_and_dialog(open_page, site, part):
    stops = json.loads(site.python(f"from tests.browser.tour import main; main({part!r})", patience=1200))
    dialogs = sum(bool(stop["opens"]) for stop in stops)
    print(f"{part}: {len(stops) - dialogs} pages, {dialogs} dialogs and editors")
    stops.sort(key=lambda stop: (stop["user"] or "", stop["page"], stop["opens"] or ""))
    refused = look_at(open_page, stops)
    print(f"{part}: {refused} forms with errors")
    assert refused
