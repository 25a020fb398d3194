"""Fifty writers at once against a real server, on whichever database the suite runs on."""

import json
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tests.forks import ForkedSite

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
def site(demo_site):
    with ForkedSite(copy_of=demo_site) as running:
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


LOOT = """
from campaigns.engine import Intent
from campaigns.models import User
from campaigns.viewer import viewer_for
from characters.actions.loot import reveal_loot
from characters.zone.actions.search import roll_stash
from inventory.models import Find
gm = viewer_for(User.objects.get(username="gm"), "demo-zone")
loot = roll_stash(Intent(gm, faces=(1, 1, 1, 8, 1, 1, 5)), threat=1).value
reveal_loot(Intent(gm), loot_id=loot)
print(Find.objects.get(loot=loot).pk)
"""
PURSES = """
import json
from characters.zone.models import ZoneSheet
sheets = ZoneSheet.objects.filter(character__owner__username__startswith="player")
print(json.dumps({s.character.owner.username: [s.character_id, s.cash] for s in sheets}))
"""


def test_of_many_hands_reaching_for_one_find_only_one_gets_it(site):
    find, before = site.python(LOOT).strip(), json.loads(site.python(PURSES))
    hands = list(before) * 5
    ready = Barrier(len(hands))
    for user in before:
        site.session_of(user)

    def take(user):
        ready.wait()
        path = f"/c/demo-zone/zone/characters/{before[user][0]}/finds/{find}/take/"
        with site.request(path, "now=1", user, {"HX-Request": "true"}) as response:
            return response.status

    with ThreadPoolExecutor(len(hands)) as pool:
        assert sorted(pool.map(take, hands)) == [200] + [409] * (len(hands) - 1), site.output
    after = json.loads(site.python(PURSES))
    assert sorted(after[user][1] - before[user][1] for user in before) == [0, 500]
