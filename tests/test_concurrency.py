"""Fifty writers at once against a real server, on whichever database the suite runs on."""

import json
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tests.servers import Site

WRITERS = 50
STATE = """
import json
from campaigns.models import Entry
from characters.zone.models import ZoneVitals
vitals = ZoneVitals.objects.get(character__owner__username="player1")
entries = Entry.objects.filter(kind="characters.health").count()
print(json.dumps([vitals.character_id, vitals.health, entries]))
"""


@pytest.fixture(scope="module")
def site():
    with Site("--demo") as running:
        yield running


@pytest.mark.parametrize(("tokens", "applied"), [("each their own", WRITERS), ("all the same", 1)])
def test_simultaneous_writers_meet_no_error_and_lose_no_update(site, tokens, applied):
    character, health, entries = json.loads(site.python(STATE))
    site.session_of("gm")
    ready = Barrier(WRITERS)

    def write(number):
        user, token = (("gm", "player1")[number % 2], number) if applied > 1 else ("gm", "once")
        ready.wait()
        path = f"/c/demo-zone/characters/{character}/health/"
        with site.request(path, f"change=-1&token=t{token}", user, {"HX-Request": "true"}) as response:
            return response.status

    with ThreadPoolExecutor(WRITERS) as pool:
        assert list(pool.map(write, range(WRITERS))) == [200] * WRITERS, site.output
    assert json.loads(site.python(STATE)) == [character, health - applied, entries + applied]
