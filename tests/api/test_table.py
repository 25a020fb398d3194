"""Every button of the table page has a route, and the reads give the ids that it needs."""

import json
import re

import pytest

from campaigns.engine.lock import next_revision
from campaigns.models import HouseRules
from scenes.models import Door
from tests.bots import bot_of, errors_of, read, send, text_of
from tests.helpers import undoes_whole
from tests.moves import MOVES
from tests.moves.scenes_searching import with_door
from tests.moves.table import Table
from tests.zone import item_of, stalker

ME = "characters/{character_id}"
CELL = {"x": "x", "y": "y"}
# For an action: its route, and the body's fields by the action's arguments.
ROUTES = {
    "characters.place_item": (f"{ME}/items/{{item_id}}/place", {"place": "place"}),
    "characters.switch_light": (f"{ME}/items/{{item_id}}/light", {"lit": "lit"}),
    "characters.give_item": (f"{ME}/items/{{item_id}}/give", {"to": "target_id"}),
    "characters.pick_up": (f"{ME}/items/{{item_id}}/take", {}),
    "characters.take_find": (f"{ME}/finds/{{find_id}}/take", {}),
    "characters.take_all": (f"{ME}/piles/{{loot_id}}/take", {}),
    "characters.answer_roll": ("rolls/{call_id}", {}),
    "characters.take_ready": ("ready/{character_id}/take", {}),
    "campaigns.post": ("posts", {"text": "text"}),
    "combat.delay": (f"{ME}/delay", {"round": "round"}),
    "combat.step_in": (f"{ME}/step-in", {}),
    "combat.throw": (f"{ME}/throw", {"item": "item_id", **CELL}),
    "scenes.search": (f"{ME}/search", {}),
    "scenes.beat_lock": (f"{ME}/locks/{{door_id}}/{{way}}", {}),
    "scenes.open_cache": (f"{ME}/caches/{{cache_id}}/open", {}),
    "scenes.search_fallen": (f"{ME}/bodies/{{body_id}}/search", {}),
    "scenes.take_exit": (f"{ME}/exits/{{exit_id}}/take", {}),
    "clues.examine": (f"{ME}/clues/{{spot_id}}/examine", {}),
    "zone.reload": (f"{ME}/reload", {"weapon": "item_id", "ammunition": "ammunition_id"}),
    "zone.refuel": (f"{ME}/reload", {"weapon": "item_id", "ammunition": "fuel_id"}),
    "zone.throw_bolt": (f"{ME}/bolt", CELL),
    "zone.beat_guard": (f"{ME}/piles/{{loot_id}}/guard", {"guard": "guard"}),
    "horror.reload": (f"{ME}/reload", {"weapon": "weapon_key"}),
    "horror.clean": (f"{ME}/clean", {"weapon": "weapon_key"}),
    "horror.dose": (f"{ME}/items/{{item_id}}/use", {"target": "target_id", "anyway": "anyway"}),
    "horror.treat": (f"{ME}/treat", {"target": "target_id"}),
    "horror.move": (f"{ME}/stance", {"gait": "gait"}),
    "horror.order_parry": (f"{ME}/parry-order", {"order": "wish"}),
    "horror.answer_blow": (f"{ME}/blows/{{blow_id}}", {"parry": "parry"}),
    "horror.throw": (f"{ME}/explosives", {"weapon": "weapon_key", "options": "options"}),
    "horror.throw_back": (f"{ME}/grenades/{{grenade_id}}/throw-back", {"options": "options"}),
    "horror.set_off": (f"{ME}/grenades/{{grenade_id}}/set-off", {}),
}
READS = ("characters", "loot", "questions", "ready", "scene", ME)


def system_of(kind):
    return "zone" if kind.startswith(("zone", "characters", "clues")) else "horror"


@pytest.mark.parametrize("kind", ROUTES)
def test_a_route_runs_the_pages_action_with_ids_from_the_reads(db, kind):
    table, (route, fields) = Table(system_of(kind), MOVES[system_of(kind)]), ROUTES[kind]
    planned = table.plan(kind)
    bot, values = bot_of(planned.by or table.gm), {"character_id": "nobody", **planned.arguments}
    if aim := values.get("aim"):
        values["options"] = {"distance": aim["distance"], **{f"near-{k}": v for k, v in aim["near"].items()}}
    known = "".join(bot.get(f"/api/v1/campaigns/test/{path.format(**values)}").text for path in READS)
    ids = [value for name, value in planned.arguments.items() if name.endswith(("_id", "_key"))]
    assert [each for each in ids if each not in known] == []

    body = {field: values[name] for field, name in fields.items() if name in values}
    answer = send(bot, route.format(**values), **body)

    assert text_of(answer)
    assert table.campaign.entries.get(pk=answer.json()["entry"]["id"]).kind == kind


def test_a_player_follows_a_scenes_offers_through_a_door(db):
    table = Table("zone", MOVES["zone"])
    scene_id, hero = with_door(table, state="closed"), stalker(table.gm, table.player)
    table.do("scenes.open", scene_id=scene_id, character_ids=[hero])
    table.do("scenes.place", character_id=hero, x=1, y=2, scene_id=scene_id)
    bot, me = bot_of(table.player, **{"Accept-Language": "en"}), f"characters/{hero}"
    [door] = read(bot, "scene")["doors"]

    [offer] = read(bot, f"{me}/offers", door=door["id"])
    assert (offer["label"], offer["far"]) == ("Open the door", True)
    assert send(bot, offer["route"], **offer["body"]).status_code == 409
    assert text_of(send(bot, f"{me}/approach", x=0, y=0, door=door["id"]))
    assert send(bot, f"{me}/approach", x=0, y=0, door=door["id"]).status_code == 409
    assert text_of(send(bot, offer["route"], **offer["body"]))
    assert Door.objects.get(pk=door["id"]).open

    here = {each["label"]: each for each in read(bot, f"{me}/offers")}
    assert re.fullmatch(r"\d+%", here["Look around"]["note"])
    assert text_of(send(bot, here["Look around"]["route"]))
    assert here["Throw a bolt"]["aimed"]
    assert "throws a bolt" in text_of(send(bot, here["Throw a bolt"]["route"], x=6, y=2))
    assert send(bot, "scene/ping", x=2, y=2).json() == {}


def test_a_remedy_that_would_be_wasted_is_asked_about(gm, player):
    ash, bot = stalker(gm, player, carrying=["t-bandage"]), bot_of(player)
    [bandage] = [item for item in read(bot, f"characters/{ash}")["items"] if item["usable"]]
    url = f"characters/{ash}/items/{bandage['id']}/use"

    assert list(errors_of(send(bot, url), 409)) == ["anyway"]
    assert list(errors_of(send(bot, f"characters/{ash}/treat"), 409)) == ["target"]  # nobody bleeds
    with undoes_whole(gm):
        assert "uses: t-bandage" in text_of(send(bot, url, anyway=True))
    assert item_of(gm, ash, "t-bandage") is None


def test_a_request_is_withdrawn_by_its_author_and_approved_only_by_the_gm(gm, player, teammate):
    ash, bot = stalker(gm, player), bot_of(player)
    HouseRules._base_manager.update(values={"gm_approves": True})
    next_revision(player.campaign)

    def asked():
        send(bot, f"characters/{ash}/checks", key="stat-strength")
        [request] = read(bot, "questions")["requests"]
        assert request["lines"] == [] != read(bot_of(gm), "questions")["requests"][0]["lines"]
        return f"requests/{request['id']}"

    url = asked()
    assert send(bot, url, approve=True).status_code == 404
    assert send(bot_of(teammate), url, approve=False).status_code == 404
    assert "withdrawn" in text_of(send(bot, url, approve=False))
    assert "Strength" in text_of(send(bot_of(gm), asked(), approve=True))


def test_words_in_character_are_withdrawn_and_put_back(gm, player, teammate):
    stalker(gm, player)
    bot, other = bot_of(player), bot_of(teammate)
    [voice] = read(bot, "voices")
    said = send(bot, "messages", text="A slip", speaker=voice["id"])
    assert text_of(said) == "Ash\nA slip"
    url = f"journal/{said.json()['entry']['id']}/withdraw"

    assert send(other, url).status_code == 404
    withdrawal = send(bot, url).json()["entry"]["id"]
    assert "A slip" not in json.dumps(read(other, "journal"))
    assert send(bot, f"journal/{withdrawal}/put-back").status_code == 200
    assert "A slip" in json.dumps(read(other, "journal"))


def test_a_token_with_a_body_that_the_route_does_not_read(gm, player):
    url = f"/api/v1/campaigns/test/characters/{stalker(gm, player)}/step-in"
    answer = bot_of(player).post(url, "not JSON", "application/json", headers={"X-Request-Token": "a"})
    assert answer.status_code in (404, 409)
