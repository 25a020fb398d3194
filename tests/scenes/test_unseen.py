"""Nothing that a player or the TV is sent changes when something that they cannot see does.

A wall at x = 6 parts two rooms. The player stands in the west one, and the GM is busy in the east one.
"""

import re
from itertools import product

import pytest
from django.urls import reverse
from PIL import Image

from campaigns.engine import Intent
from campaigns.updates import live
from characters.actions.health import change_health
from combat.actions import line_up, turns
from combat.foes.actions import place_foes
from combat.game import game_of
from rules.games import GAMES
from scenes.importing.actions import set_ground
from scenes.play.doors import work_door
from scenes.preparing import actions, things, walls
from tests.bots import ROOT, bot_of
from tests.factories import CampaignFactory
from tests.horror import investigator
from tests.scenes.map_files import PIXELS, imported, read, uvtt
from tests.scenes.stages import enter, put
from tests.zone import stalker

_FRESH = re.compile(rb'\b[0-9a-zA-Z]{64}\b|name="token" value="\w+"')  # against forgery, and against repeats
TILES = list(product(range(3), range(2)))


@pytest.fixture(params=list(GAMES))
def campaign(db, request):
    return CampaignFactory(system=request.param)


def floor(east, west="tan"):
    picture = Image.new("RGB", (12 * PIXELS, 8 * PIXELS), west)
    picture.paste(east, (6 * PIXELS, 0, *picture.size))
    return picture


class House:
    def __init__(self, gm, player, teammate, *, painted, fighting, daylight):
        self.gm, self.by_gm, self.painted, self.fighting = gm, Intent(gm), painted, fighting
        hero = stalker if gm.campaign.system == "zone" else investigator
        self.own, self.friend = hero(gm, player, "Ash"), hero(gm, teammate, "Birch")
        values = {"name": "House", "width": 12, "height": 8}
        if painted:
            self.id = imported(gm, uvtt(picture=floor("tan")))
        else:
            self.id = actions.create(self.by_gm, values=values).value
        self.edit(actions.write, values={"daylight": daylight})
        self.edit(actions.set_entrance, x=1, y=3)
        self.edit(walls.draw, segments=[(6, 0, 6, 8), (9, 0, 9, 3)])
        self.near_door = self.edit(walls.write_door, segment=(6, 3, 6, 4))
        self.far_door = self.edit(walls.write_door, segment=(9, 1, 9, 2))
        self.edit(things.write_light, x=2.5, y=3.5, radius=2)
        self.seen, self.unseen = self.add_foe(3, 5), self.add_foe(8, 5)
        enter(gm, self.id)
        if fighting:
            everyone = [self.own, self.seen, self.friend, self.unseen]
            line_up.join(self.by_gm, character_ids=everyone, creatures=[])
            for place, character_id in enumerate(everyone):
                turns.set_initiative(self.by_gm, character_id=character_id, initiative=9 - place)
            turns.give_turn(self.by_gm, character_id=self.own)

    def edit(self, action, **arguments):
        return action(self.by_gm, scene_id=self.id, **arguments).value

    def add_foe(self, x, y):
        key = {"zone": "bandit", "horror": "cultist"}[self.gm.campaign.system]
        return self.edit(
            place_foes, creatures=[game_of(self.gm).bestiary.objects.get(key=key).spec()], x=x, y=y
        )[0]

    def repaint(self, picture):
        self.edit(set_ground, plan=read(uvtt(picture=picture)) | {"fittings": None})

    def unseen_changes(self):
        """Makes each, and then says what it was."""
        yield put(self.gm, self.unseen, 7, 3) and "a foe comes up to the door"
        yield change_health(self.by_gm, character_id=self.unseen, value=-1, relative=True) and "it is hurt"
        yield (other := self.add_foe(10, 6)) and "another comes"
        if self.fighting:
            yield line_up.join(self.by_gm, character_ids=[other], creatures=[]) and "it joins the fight"
        yield put(self.gm, other, 11, 1) and "it moves"
        yield work_door(self.by_gm, door_id=self.far_door, open=True) and "a far door opens"
        edits = {
            "a wall is drawn": (walls.draw, {"segments": [(7, 6, 10, 7)]}),
            "a wall is built onto the seen one": (walls.draw, {"segments": [(6, 1, 8, 1)]}),
            "a wall is erased": (things.erase, {"segments": [(7, 6, 10, 7)]}),
            "a door is hung": (walls.write_door, {"segment": (10, 4, 11, 4)}),
            "a secret door is hung in the seen wall": (
                walls.write_door,
                {"segment": (6, 6, 6, 7), "secret": True},
            ),
            "the seen door is locked": (walls.write_door, {"door_id": self.near_door, "state": "locked"}),
            "a lamp is lit": (things.write_light, {"x": 7.5, "y": 3.5, "radius": 6}),
            "a pin is placed in plain sight": (things.write_pin, {"x": 2, "y": 2, "label": "Loose board"}),
            "the notes are rewritten": (actions.write, {"values": {"notes": "Boo", "text": "Not yet read"}}),
        }
        for what, (action, arguments) in edits.items():
            self.edit(action, **arguments)
            yield what
        if self.painted:
            self.repaint(floor("red"))
            yield "the room is repainted"


@pytest.fixture
def sent(gm, player, spectator, client_of, monkeypatch):
    """`sent(house, tv=...)` is everything that they can fetch now, and the live events so far."""
    browser, room, bot, events = client_of(player), client_of(spectator), bot_of(player), []
    monkeypatch.setattr(live, "publish", lambda notice, reaches: events.append((notice, reaches)))
    monkeypatch.setattr("django.db.transaction.on_commit", lambda function, *_args, **_options: function())

    def page(name, *arguments):
        return reverse(name, args=[gm.campaign.slug, *arguments])

    def fetch(house, *, tv, only=""):
        api = ["", "/scene", "/fight", "/journal", "/characters"]
        api += [f"/characters/{key}" for key in (house.own, house.unseen)]
        tiles = {
            name: [f"{page(name, house.id)}?at={x},{y}" for x, y in TILES]
            for name in ("scene-tile", "screen-scene-tile")
        }
        asked = [
            ("the player", browser, page(name), {}) for name in ("table", "cursor", "journal", "characters")
        ]
        asked += [("the player's refresh", browser, page("table"), {"X-Prival-Refresh": "1"})]
        asked += [("the player", browser, address, {}) for address in tiles["scene-tile"]]
        asked += [("the API", bot, f"{ROOT}/campaigns/{gm.campaign.slug}{path}", {}) for path in api]
        if tv:
            shown = [page("screen"), page("cursor"), *tiles["screen-scene-tile"]]
            asked += [("the TV", room, address, {}) for address in shown]
        found = {}
        for who, client, address, headers in asked:
            if only not in who:
                continue
            reply = client.get(address, headers=headers)
            found[who, address] = reply.status_code, reply.get("ETag"), _FRESH.sub(b"", reply.getvalue())
        for viewer in (player, spectator)[: 1 + tv]:
            found["events", viewer.role] = [
                each for each, reaches in events if reaches(viewer.user.pk, False)
            ]
        return found

    return fetch


def differences(before, after):
    return [key for key in before if before[key] != after[key]]


def faults_in(house, sent, *, tv):
    """The table and the events are compared after each change, and everything after them all."""
    first, before, faults = sent(house, tv=tv), sent(house, tv=tv, only="refresh"), {}
    assert [key for key, found in first.items() if key[0] != "events" and found[0] not in (200, 404)] == []
    assert sum(found[1] is not None for key, found in first.items() if "?at=" in key[1]) >= 4
    for what in house.unseen_changes():
        faults[what] = differences(before, before := sent(house, tv=tv, only="refresh"))
    faults["in the end"] = differences(first, sent(house, tv=tv))
    return {what: changed for what, changed in faults.items() if changed}


@pytest.mark.parametrize(
    ("fighting", "painted", "daylight"), [(False, True, "dark"), (True, False, "dusk"), (True, True, "day")]
)
def test_what_nobody_sees_changes_nothing_that_is_sent(
    gm, player, teammate, sent, fighting, painted, daylight
):
    house = House(gm, player, teammate, painted=painted, fighting=fighting, daylight=daylight)
    assert faults_in(house, sent, tv=True) == {}


@pytest.mark.parametrize("fighting", [False, True])
def test_nor_does_what_only_a_teammate_sees(gm, player, teammate, sent, fighting):
    house = House(gm, player, teammate, painted=False, fighting=fighting, daylight="day")
    put(gm, house.friend, 11, 5)
    assert faults_in(house, sent, tv=False) == {}


def test_light_from_an_unseen_lamp_and_seen_pixels_do_get_through(gm, player, teammate, sent):
    house = House(gm, player, teammate, painted=True, fighting=False, daylight="dark")
    house.edit(walls.draw, segments=[(6, 0, 6, 2)], kind="window")
    dark = sent(house, tv=True)
    house.edit(things.write_light, x=11.5, y=3.5, radius=1)
    assert differences(dark, sent(house, tv=True)) == []

    house.edit(things.write_light, x=8.5, y=0.5, radius=5)
    lit = sent(house, tv=True)
    everyone = {"the player", "the player's refresh", "the API", "the TV", "events"}
    assert {who for who, _address in differences(dark, lit)} == everyone
    house.repaint(floor("tan", west="red"))
    assert {who for who, _address in differences(lit, sent(house, tv=True))} == everyone - {"the API"}


@pytest.mark.parametrize("painted", [False, True])
def test_so_does_a_low_wall_on_known_ground(gm, player, teammate, sent, painted):
    house = House(gm, player, teammate, painted=painted, fighting=False, daylight="day")
    bare = sent(house, tv=False, only="refresh")
    house.edit(walls.draw, segments=[(4, 0, 4, 3)], kind="low")
    assert ("events", "player") in differences(bare, sent(house, tv=False, only="refresh"))
