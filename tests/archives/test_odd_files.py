"""A file that passes the schemas makes no page raise, however odd it is within them."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest

from archives.campaign.importing import IN_THE_BROWSER, import_campaign
from archives.campaign.scope import game_tables
from rules.games import GAMES
from tests.archives.test_campaigns import contents
from tests.archives.test_shapes import RELEASED
from tests.shapes import misfits

PAGES = ("", "characters/", "map/", "rules/", "world/", "world/traders/")
GONE = object()
ODDITIES = {
    "bare": lambda value: GONE,
    "blank": lambda value: value if isinstance(value, dict | list) else type(value)(),
    "huge": lambda value: 2**62 if type(value) is int else value,
}


def make_odd(holder, oddity, fits):
    """Changes each value within, and takes the change back unless it `fits`."""
    for key in [*holder] if isinstance(holder, dict) else range(len(holder))[::-1]:
        value, whole = holder[key], holder.copy()
        if (odd := oddity(value)) is GONE:
            del holder[key]
        else:
            holder[key] = odd
        if odd is value or not fits():
            holder.clear()
            holder.update(whole) if isinstance(holder, dict) else holder.extend(whole)
            if isinstance(value, dict | list):
                make_odd(value, oddity, fits)


def odd_row(model, row, game, oddity):
    for value in row.values():
        if isinstance(value, dict | list):
            make_odd(value, oddity, lambda: not misfits(model, row, game))
    return row


def odd_file(game, oddity):
    members = contents(RELEASED / f"demo-{game}.zip")
    for label, model in game_tables().items():
        if lines := members.get(name := f"tables/{label}.jsonl"):
            rows = (odd_row(model, json.loads(line), game, oddity) for line in lines.splitlines())
            members[name] = "".join(f"{json.dumps(row)}\n" for row in rows)
    with ZipFile(file := BytesIO(), "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file


@pytest.mark.parametrize("oddity", ODDITIES)
@pytest.mark.parametrize("game", GAMES)
def test_the_pages_of_an_odd_campaign_open(outsider, client_of, game, oddity):
    campaign = import_campaign(odd_file(game, ODDITIES[oddity]), gm=outsider, limits=IN_THE_BROWSER)
    client = client_of(outsider)
    armed = campaign.characters.filter(container__items__isnull=False).order_by("pk")
    sheets = [f"characters/{armed.filter(is_npc=is_npc).first().pk}/" for is_npc in (False, True)]
    for page in (*PAGES, *sheets):
        assert client.get(campaign.get_absolute_url() + page, follow=True).status_code == 200
