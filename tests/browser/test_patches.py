"""A fight watched by a GM, a player and a TV, none of which ever fetches its page again."""

from contextlib import closing

from playwright.sync_api import expect

from bench.client import Client
from bench.stage import call
from bench.table import Post
from tests.browser.grids import tap

SIZES = {"players": 2, "foes": 2, "items": 4, "places": 2, "catalogue": 0, "entries": 0, "posts": 1}
# Without what is a browser's own: its camera, its tools, and its forms' tokens.
_REGIONS = """() => {
  const own = (node, name) =>
    name === "style" ||
    (name === "value" && /token$/.test(node.name)) || (name === "class" && !node.classList[0]);
  const lines = (node) => {
    if (node.nodeType !== Node.ELEMENT_NODE) return node.data.trim() ? [node.data.trim()] : [];
    if (node.matches("[data-keep]")) return [];
    const names = node.getAttributeNames().filter((name) => !own(node, name));
    const attributes = names.sort().map((name) => `${name}=${node.getAttribute(name).trim()}`);
    return [[node.nodeName, ...attributes].join(" "), ...[...node.childNodes].flatMap(lines)];
  };
  return [...document.querySelectorAll("[data-live]")].flatMap(lines);
}"""


def test_patched_pages_are_the_pages_loaded_afresh(site, open_page):
    table = call(site, "bench.usual.build_sized", "horror", SIZES, slug="fight", scale=1)
    screens = [
        (table.gm, table.address),
        (table.players[0], table.address),
        (table.gm, f"{table.address}screen/"),
    ]
    pages, fetched = (
        [open_page(user=user, locale="ru", phone=user != table.gm) for user, _path in screens],
        [],
    )
    for page, (_user, path) in zip(pages, screens, strict=True):
        with page.expect_response("**/cursor/"):
            page.goto(path)
        page.on("request", lambda request: "x-prival-refresh" in request.headers and fetched.append(request))
    gm, player, tv = pages
    token = f'.token[data-id="{table.heroes[0]}"]'

    cell = int(table.step.data["x"]), int(table.step.data["y"])
    player.wait_for_selector(".token.chosen", state="attached")
    tap(player, cell)
    tap(player, cell)
    expect(tv.locator(token)).to_have_attribute("data-cell", "{},{}".format(*cell))
    with closing(Client(site, table.gm)) as keeper, closing(Client(site, table.players[1])) as other:
        keeper.act(table.undo(keeper.act(table.attacks[0]).headers["X-Prival-Done"]))
        keeper.act(table.wound)
        keeper.act(table.give_turn(table.heroes[1]))
        other.act(table.attacks[1])
        keeper.act(Post(table.place.address, table.place.data | {"who": table.foes[0], "x": "17", "y": "5"}))
        keeper.act(Post(f"{table.address}journal/post/", {"text": "Он скрылся 🕯 <b>за стеной</b>"}))
        last = other.act(Post(f"{table.address}journal/post/", {"text": "2d6"})).headers["X-Prival-Done"]

    for page in pages:
        expect(page.locator("body")).to_have_attribute("data-cursor", last)
    expect(player.locator("#journal")).to_contain_text("Он скрылся 🕯 <b>за стеной</b>")
    assert (gm.locator(".token").count(), player.locator(".token").count()) == (4, 3)
    assert fetched == []
    for page in pages:
        patched = page.evaluate(_REGIONS)
        page.reload(wait_until="load")
        page.wait_for_selector("#board-plane[style]", state="attached")
        if page is not tv:
            page.wait_for_selector(".token.chosen", state="attached")
        assert page.evaluate(_REGIONS) == patched
