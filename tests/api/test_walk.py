"""Every API route through the demo: with each role's token for secrets, and with odd input for crashes.

A new route fails here until `requests_for` gives it a request that works for the GM, or `in_their_moment`
one that is well formed: test_table.py sets the scene for those.
"""

import json

import pytest
from django.test import Client

from campaigns.models import Campaign, User
from campaigns.viewer import viewer_for
from characters.models import Character, Status
from config.api import urlpatterns
from demo.demos import DEMOS
from inventory.models import Item
from rules.games import GAMES
from scenes.models import Scene
from scenes.selectors import view_for
from tests.bots import ROOT, bot_of
from tests.visiting import SECRET, visit
from tests.walking import all_routes, arguments_of, fill

pytestmark = [pytest.mark.usefixtures("demo"), pytest.mark.parametrize("system", GAMES)]

OPEN, OWN = {"api-root", "openapi"}, {"list_campaigns"}
GMS_OWN = {"list_scenes", "open_scene"}
ODD_JSON = [
    "",
    "a\0b",
    "%(x)s" * 2000,
    "\ud800",
    None,
    True,
    -1,
    2**31,
    -(10**30),
    1e308,
    float("nan"),
    [],
    [[1]],
    [10**30],
    ["\ud800"],
    {"\ud800\0": {}},
]
ODD_BODIES = [
    "",
    "null",
    "[" * 100_000,
    '{"a":' * 900 + "1" + "}" * 900,
    "9" * 5000,
    b"\xff\xfe\0",
    '{"\\ud800": 1}',
]


def requests_for(gm, slug, character):
    """{route's name: its JSON body, or None for a GET}."""
    home = f"{ROOT}/campaigns/{slug}"
    sheet = gm.get(f"{home}/characters/{character.pk}").json()
    rounds = {row["character"]["id"]: row["round"] for row in gm.get(f"{home}/fight").json()["order"]}
    reads = [*OPEN, *OWN, "read_campaign", "read_journal", "list_characters", "read_sheet", "read_fight"]
    reads += ["list_scenes", "read_scene", "list_people", "read_loot", "read_questions", "list_offers"]
    reads += ["list_voices", "list_ready"]
    tokens = gm.get(f"{home}/scene").json()["tokens"]
    x, y = next(((each["x"], each["y"]) for each in tokens if each["character"] == character.pk), (0, 1))
    roll = {"hidden": False, "faces": [], "options": {}}
    return dict.fromkeys(reads) | {
        "post_message": {"text": "hello", "hidden": False, "whisper_to": None, "speaker": ""},
        "publish_post": {"text": "hello", "hidden": False, "speaker": ""},
        "ping": {"x": x, "y": y},
        "roll_dice": {"expression": "d6", "comment": ""},
        "change_health": {"change": -1, "absolute": False},
        "make_check": {"key": sheet["checks"][0]["key"], **roll},
        "attack": {"weapon": sheet["attacks"][0]["weapon"], "target": sheet["targets"][0], **roll},
        "end_turn": {"round": rounds.get(character.pk, 1)},
        "open_scene": {},
        "move": {"x": x, "y": y - 1, "gait": "", "place": False},
        "work_door": {"open": True, "character": ""},
        **in_their_moment(sheet["attacks"][0]["weapon"], {"x": x, "y": y - 2}),
    }


def in_their_moment(weapon="", cell=None):
    roll, cell = {"hidden": False, "faces": [], "options": {}}, cell or {}
    bare = "withdraw_entry put_back_entry answer_roll take_ready take_pile step_in set_off"
    bare += " look_around beat_lock open_cache search_body take_exit examine_clue"
    return {name: {} for name in bare.split()} | {
        "answer_request": {"approve": False},
        "take_find": {"quantity": 1},
        "pick_up": {"quantity": 1},
        "place_item": {"place": "carried"},
        "switch_light": {"lit": True},
        "use_item": {"target": "", "anyway": True},
        "give_item": {"to": "stash", "quantity": 1},
        "approach": {**cell, "door": "", "gait": ""},
        "reload": {"weapon": weapon, "ammunition": ""},
        "treat": {"target": "", **roll},
        "throw": {"item": weapon, **cell},
        "delay": {"round": 1},
        "throw_bolt": cell,
        "beat_guard": {"guard": "locked"},
        "answer_blow": {"parry": True},
        "order_parry": {"order": "never"},
        "change_stance": {"gait": "crouch"},
        "clean_weapon": {"weapon": weapon},
        "throw_explosive": {"weapon": weapon, **cell, **roll},
        "throw_back": {**cell, **roll},
    }


def scene_and_door(slug):
    """A prepared scene, and a closed door that the first player knows."""
    view = view_for(viewer_for(User.objects.get(username="player1"), slug))
    prepared = Scene.objects.filter(campaign__slug=slug, opening=None).exclude(width=0).get()
    return {
        "scene_id": prepared.pk,
        "door_id": next(key for key, is_open in view.doors.items() if not is_open),
    }


def addresses(slug, character_id, **others):
    values = {"slug": slug, "way": "pick", "ready_id": "nobody"} | others
    return {
        name: ROOT + fill(route, dict.fromkeys(arguments_of(route), character_id) | values)
        for route, name in all_routes(urlpatterns).items()
    }


def belongings(character):
    """Ids for the routes that need them: one of its things, and the last that happened."""
    item = Item.objects.filter(container=character.container_id).order_by("pk").first()
    entry = character.campaign.entries.latest("number")
    return {"entry_id": entry.pk, **({"item_id": item.pk} if item else {})}


def call(bot, url, body):
    if body is None:
        return visit(bot, "GET", url)
    return visit(
        bot,
        "POST",
        url,
        json.dumps(body) if isinstance(body, dict) else body,
        content_type="application/json",
    )


def plain(seen):
    """The body, with Cyrillic as itself."""
    return json.dumps(json.loads(seen.body), ensure_ascii=False)


@pytest.fixture
def slug(system):
    return DEMOS[system].slug


@pytest.fixture
def cast(slug):
    return (
        Character.objects.filter(campaign=Campaign.objects.get(slug=slug))
        .exclude(status=Status.DRAFT)
        .order_by("name", "tag")
    )


def test_every_route_keeps_its_secrets_from_every_token(slug, cast):
    bots = {who: bot_of(User.objects.get(username=who)) for who in ("gm", "player1", "watcher", "outsider")}
    gm, missing = bots.pop("gm"), plain(call(bots["outsider"], f"{ROOT}/campaigns/no-such", None))
    hidden = [character.pk for character in cast if character.hidden or SECRET in character.name]
    ids = scene_and_door(slug)
    worked, with_secrets, faults, momentary = set(), set(), [], set(in_their_moment())
    kinds = ({"owner__username": "player1"}, {"owner__username": "player2"}, {"pk__in": hidden})
    samples = [cast.filter(**kind)[0] for kind in kinds]
    for character in cast:
        bodies = requests_for(gm, slug, character)
        assert set(addresses(slug, character.pk)) == set(bodies)
        for name, url in addresses(slug, character.pk, **ids, **belongings(character)).items():
            if (name in worked and character.pk not in url) or (
                name in momentary and character not in samples
            ):
                continue
            url, body = url + "?limit=200" * (name == "read_journal"), bodies[name]
            as_gm = call(gm, url, body)
            worked |= {name} if as_gm.status == 200 else set()
            with_secrets |= {name} if SECRET in plain(as_gm) else set()
            for who, bot in (bots | {None: Client()}).items():
                mine = character.pk not in url or str(getattr(character.owner, "username", "")) == who
                member = who == "player1" or (who == "watcher" and body is None)
                welcome = name in OPEN or (who and name in OWN) or (member and mine and name not in GMS_OWN)
                seen = call(bot, url, body)
                allowed = (200, 409, 422, 404) if name in momentary else (200, 409, 422)
                problems = {
                    "shows a secret": SECRET in plain(seen),
                    "names a hidden character": any(pk in seen.text for pk in hidden),
                    f"writes {seen.wrote}": seen.wrote and not (welcome and body is not None),
                    f"answers {seen.status}": seen.status
                    not in (allowed if welcome else (404,) if who else (401,)),
                    "differs from the missing": seen.status == 404 and plain(seen) != missing,
                }
                faults += [f"{name}: {url} as {who} {what}" for what, bad in problems.items() if bad]
    assert worked | momentary == set(bodies)
    assert {"read_sheet", "read_journal", "list_people"} <= with_secrets and hidden
    assert not faults, "\n".join(faults)


def test_no_route_crashes_on_odd_input(slug, cast):
    gm, character = bot_of(User.objects.get(username="gm")), cast.filter(owner__username="player1")[0]
    foreign = Character.objects.exclude(campaign__slug=slug).first().pk
    bodies = requests_for(gm, slug, character)
    urls = addresses(slug, character.pk, **scene_and_door(slug), **belongings(character))
    sheet, values = gm.get(urls["read_sheet"]).json(), [*ODD_JSON, foreign]
    options = {"make_check": sheet["check_options"], "attack": sheet["attacks"][0]["options"]}
    tries = [
        (urls["read_journal"] + f"?{key}={odd}", None)
        for key in ("after", "limit")
        for odd in ("%00", "%ff", -1, 10**30, "9" * 5000)
    ]
    tries += [(urls["list_offers"] + f"?{odd}", None) for odd in ("x=1", "door=%00", f"x={10**30}&y=-1")]
    for name, body in bodies.items():
        tries += [(addresses(slug, odd)[name], body) for odd in (foreign, 10**30, "%00")]
        tries += [(addresses("%00", character.pk)[name], body)]
        if body:
            spoiled = [{**body, key: value} for key in body for value in values]
            spoiled += [
                {**body, "options": {o["name"]: value}} for o in options.get(name, ()) for value in values
            ]
            tries += [(urls[name], odd) for odd in (*spoiled, *ODD_BODIES)]
    faults = []
    for url, body in tries:
        try:
            assert call(gm, url, body).status < 500
        except Exception as error:
            faults.append(f"{url[:200]} {ascii(body)[:300]}: {ascii(error)[:200]}")
    assert not faults, "\n".join(faults)
