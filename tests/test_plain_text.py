"""Users' text stays text. The map's pop-ups are tried in a browser: browser/test_map.py."""

import pytest
from django.urls import reverse
from django.utils.html import escape

from campaigns.actions.founding import found_campaign
from campaigns.engine import Intent
from campaigns.viewer import viewer_for
from characters.actions import items
from demo.scenery import Plot
from tests.factories import HorrorItemFactory, UserFactory, ZoneItemFactory
from tests.horror_fights import BRUTE, fighter
from tests.visiting import visit
from tests.walking import Page, crawl
from tests.workbooks import cells_of
from tests.zone import THUG, join, stalker
from world.map import actions as world_map

HOSTILE = "=\"'><xss>%(x)s{0}{{7}}%"
GAMES = {
    "zone": (stalker, THUG, ZoneItemFactory, 10, {"threat": 1}),
    "horror": (fighter, BRUTE, HorrorItemFactory, "d6", {}),
}


def stage_a_scene(gm):
    texts = {"name": f"scene{HOSTILE}", "text": f"aloud{HOSTILE}", "notes": HOSTILE}
    plot, other = Plot.new(gm, width=8, height=8, **texts), Plot.new(gm, **texts)
    plot.door(2, 2, 2, 3, state="locked", key=HOSTILE)
    plot.pin(1, 1, f"pin{HOSTILE}", HOSTILE)
    plot.exit(0, 6, f"exit{HOSTILE}", other)
    plot.open()


@pytest.mark.parametrize("system", GAMES)
def test_hostile_names_are_text_on_every_page_and_in_every_toast(
    db, still_accounts, ready_adventures, client_of, system
):
    make, foe, catalogue, damage, place = GAMES[system]
    user = UserFactory(username="keeper", first_name=f"user{HOSTILE}")
    found_campaign(gm=user, name=f"campaign{HOSTILE}", system=system, slug="test")
    gm = viewer_for(user, "test")
    hero = make(gm, gm, name=f"hero{HOSTILE}")
    catalogue(key="t-odd", kind="weapon", damage=damage, name_en=f"item{HOSTILE}", description_en=HOSTILE)
    items.add_item(Intent(gm), character_id=hero, key="t-odd")
    world_map.add(
        Intent(gm),
        kind="place",
        points=[[5, 5]],
        values={"name": f"place{HOSTILE}", "text": HOSTILE, **place},
    )
    stage_a_scene(Intent(gm))
    join(gm, hero, foes=1, faces=(5, 1), creature=foe | {"name_ru": f"foe{HOSTILE}"})
    browser, htmx = client_of(gm), client_of(gm, htmx=True)
    seen = {"/": visit(browser, "GET", "/")}
    for url in (url for urls in crawl(browser, "/c/test/", most=1, seen=seen).values() for url in urls):
        seen[f"POST {url}"] = visit(
            htmx, "POST", url, {"text": HOSTILE, "change": "-1", **Page(seen[url].text).data}
        )
    markup = {url: answer.text for url, answer in seen.items() if "text/html" in answer.text}
    assert [url for url, answer in seen.items() if answer.status >= 500] == []
    assert [url for url, text in markup.items() if "<xss>" in text] == []
    for owner in ("user", "campaign", "hero", "item", "place", "foe", "scene", "aloud", "pin", "exit"):
        assert any(owner + escape(HOSTILE) in text for text in markup.values()), owner
    assert any("X-Prival-Done" in text and escape(HOSTILE) in text for text in markup.values())


@pytest.mark.parametrize("text", ["%", "%(x)s", "%s %d", "{0}"])
def test_a_name_or_message_like_a_placeholder_is_told_as_typed(gm, client_of, text):
    hero, htmx = stalker(gm, name=text), client_of(gm, htmx=True)
    assert f"{text}: health −1" in htmx.post(reverse("health", args=["test", hero]), {"change": "-1"}).text
    assert f">{text}<" in htmx.post(reverse("post", args=["test"]), {"text": text}).text
    assert htmx.get("/c/test/", headers={"Accept-Language": "ru"}).status_code == 200


def test_a_hostile_name_shapes_no_header_and_no_formula_in_a_download(gm, client_of):
    hero = stalker(gm, name='=1+1"; ../x\r\nSet-Cookie: a')
    file = client_of(gm).get(reverse("zone-sheet-xlsx", args=["test", hero]))
    assert file["Content-Disposition"] == 'attachment; filename="11-x-set-cookie-a.xlsx"'
    [cell] = [cell for cell in cells_of(file.content) if "=1+1" in str(cell.value)]
    assert cell.data_type == "s"
