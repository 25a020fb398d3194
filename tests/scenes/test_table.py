"""A scene at the table: what is drawn for whom, and the board's requests."""

import json
import re

import pytest
from django.urls import reverse

from campaigns.engine import Intent
from campaigns.models import Entry
from campaigns.updates import live
from rules.scenes.areas import area_of, cells_of
from scenes.models import Door, Light, OpenScene, Scene
from scenes.selectors import view_for
from scenes.table.drawing import outline
from tests.scenes.stages import build_exit, enter, foes_of, house, put, scene, standing, walk
from tests.zone import join, stalker


@pytest.fixture
def ash(gm, player):
    return stalker(gm, player)


@pytest.fixture
def ask(client_of, campaign):
    def request(who, name, /, *arguments, method="post", **data):
        client = client_of(who, htmx=name not in ("table", "screen"))
        return getattr(client, method)(reverse(name, args=[campaign.slug, *arguments]), data)

    return request


def drawn(ask, who, page="table", **query):
    text = ask(who, page, method="get", **query).text
    return text[text.index('<div id="board"') : text.index('id="board-sketch"')]


def test_an_outline_has_a_rectangle_for_each_run():
    assert outline(area_of([(0, 0), (1, 0), (3, 0), (2, 1)])) == "M0 0h2v1h-2zM3 0h1v1h-1zM2 1h1v1h-1z"


def test_with_no_scene_nothing_of_one_loads_and_the_gm_is_offered_the_library(ask, gm, player, ash):
    here = house(gm)
    assert not re.search(r"js/scene/|House", ask(player, "table", method="get").text)
    assert reverse("open-scene", args=[gm.campaign.slug, here]) in ask(gm, "table", method="get").text
    ask(gm, "open-scene", here)
    assert f'data-id="{ash}" data-cell="1,3"' in drawn(ask, player)


def test_what_happens_out_of_sight_changes_nothing_for_a_player_or_the_tv(ask, gm, player, ash):
    here = house(gm, {"locked": True}, foes=[(9, 3)], lights=[(9, 6, 2)], daylight="dusk", notes="Secret")
    enter(gm, here)
    [foe] = foes_of(here)
    before = drawn(ask, player), drawn(ask, gm, "screen")
    put(gm, foe, 10, 1)
    ask(gm, "scene-light", scene=here, x=9, y=6, light=Light.objects.get().pk, lit="")
    assert not Light.objects.get().lit
    assert (drawn(ask, player), drawn(ask, gm, "screen")) == before
    assert foe in drawn(ask, gm) and not any(foe in text or "badge" in text for text in before)
    assert "Secret" in ask(gm, "table", method="get").text
    assert "Secret" not in ask(player, "table", method="get").text
    cards = [ask(player, "scene-spot", method="get", scene=here, who=ash, x=10, y=y).text for y in (1, 2)]
    assert cards[0] == cards[1]
    assert ask(player, "scene-walls", method="get", scene=here).status_code == 404
    assert 'id="wall" d="M6 0 6 3M6 4 6 8"' in ask(gm, "scene-walls", method="get", scene=here).text


def test_a_player_walks_up_to_a_door_and_opens_it(ask, gm, player, ash):
    enter(gm, here := house(gm))
    spot = {"scene": here, "who": ash, "x": 5, "y": 3, "door": Door.objects.get().pk}
    assert "data-first-url" in ask(player, "scene-spot", method="get", **spot).text
    assert ask(player, "scene-door", open="true", **spot).text == "Come up to the door first."
    assert "X-Prival-Halted" not in ask(player, "scene-approach", **spot)
    assert standing(player)[ash][0] == 5
    assert ask(player, "scene-approach", **spot).status_code == 204
    ask(player, "scene-door", open="true", **spot)
    assert Door.objects.get().open


def test_an_exit_splits_the_party_over_two_scenes(ask, client_of, gm, player, teammate, ash):
    stalker(gm, teammate, "Birch")
    here, cellar = house(gm), scene(gm, name="Cellar")
    way = build_exit(Intent(gm), scene_id=here, target_id=cellar, x=1, y=3).value
    enter(gm, here)
    card = ask(player, "scene-spot", method="get", scene=here, who=ash, x=1, y=3).text
    [address] = re.findall(rf'data-offer-url="([^"]*{way})"', card)
    client_of(player).post(address)
    assert f'data-scene="{cellar}"' in drawn(ask, player)
    assert f'data-scene="{here}"' in drawn(ask, teammate)
    assert f'data-scene="{cellar}"' in drawn(ask, gm, "screen")
    assert f'data-scene="{here}"' in drawn(ask, gm, scene=here)
    ask(gm, "bring-to-scene", scene=here, who=[ash])
    assert OpenScene.objects.get().scene_id == here


@pytest.mark.parametrize("wrong", [{"x": "-1"}, {"x": "12"}, {"y": "a"}, {"gait": "fly"}, {"who": "\0"}])
def test_a_bad_move_is_refused(ask, gm, player, ash, wrong):
    enter(gm, here := house(gm))
    response = ask(player, "scene-move", **{"scene": here, "who": ash, "x": 2, "y": 3, **wrong})
    assert response.status_code in (404, 409)
    assert standing(gm)[ash] == (1, 3)


def test_nobody_moves_anothers_token(ask, gm, teammate, ash):
    enter(gm, here := house(gm))
    for name in ("scene-move", "scene-approach", "scene-place"):
        assert ask(teammate, name, scene=here, who=ash, x=4, y=3).status_code == 404


def test_the_brush_takes_a_rectangle_or_a_stroke(ask, gm, ash):
    enter(gm, here := house(gm))
    ask(gm, "paint-scene", here, kind="shown", cells="9,2 9,1 8,1", fill="true")
    ask(gm, "paint-scene", here, kind="", cells="8,1 999,999")
    assert cells_of(view_for(gm).stage.shown) == [(9, 1), (8, 2), (9, 2)]
    assert ask(gm, "paint-scene", here, kind="shown", cells="here").status_code == 409


def test_a_ping_reaches_those_in_the_scene_and_leaves_no_trace(
    ask, gm, player, teammate, spectator, ash, monkeypatch, django_capture_on_commit_callbacks
):
    birch = stalker(gm, teammate, "Birch")
    enter(gm, here := house(gm))
    enter(gm, scene(gm), character_ids=[birch])
    heard, entries = [], Entry.objects.count()
    monkeypatch.setattr(live, "tell", lambda _campaign, content, reaches: heard.append((content, reaches)))
    with django_capture_on_commit_callbacks(execute=True):
        assert ask(player, "scene-ping", scene=here, x=2, y=5).status_code == 204
    [(content, reaches)] = heard
    assert json.loads(json.dumps(content)) == {
        "ping": {"scene": here, "cell": [2, 5], "name": str(player.user)}
    }
    assert [reaches(v.user.pk, v.is_gm) for v in (gm, player, spectator, teammate)] == [
        True,
        True,
        True,
        False,
    ]
    assert Entry.objects.count() == entries
    assert ask(teammate, "scene-ping", scene=here, x=2, y=5).status_code == 404


def test_a_run_of_steps_is_one_line_and_each_can_be_undone(ask, gm, player, ash):
    enter(gm, house(gm))
    steps = [walk(player, ash, x, 3) for x in (2, 3, 4)]
    [run] = re.findall(
        r'<details id="run-\w+" class="run">.*?</details>', ask(gm, "table", method="get").text, re.S
    )
    assert "Steps: 3" in run
    assert all(reverse("undo", args=[gm.campaign.slug, step.pk]) in run for step in steps)


def test_a_fight_gets_a_blank_grid_with_the_reach_of_a_move(ask, gm, player, ash):
    join(gm, ash, faces=[6, 1], foes=1)
    for _twice in range(2):
        assert ask(gm, "blank-scene", token="1").status_code == 200
    assert Scene.objects.get().width == 20
    assert len(standing(player)) == 2
    assert 'class="reach" data-gait="move" d="M' in drawn(ask, player)


def test_a_scene_with_no_grid_shows_its_text_once_it_is_read(ask, gm, player, ash):
    enter(gm, here := scene(gm, width=0, height=0, text="A *low* door"))
    assert (
        "low"
        not in ask(player, "table", method="get").text.partition('id="tableau"')[2].partition("</figure>")[0]
    )
    ask(gm, "read-scene-aloud", here)
    for who, page in ((player, "table"), (gm, "screen")):
        assert "A <em>low</em> door" in ask(who, page, method="get").text


def test_the_grids_old_address_leads_to_the_library(client_of, gm):
    slug = gm.campaign.slug
    assert client_of(gm).get(f"/c/{slug}/grid/").url == reverse("scenes", args=[slug])


def test_a_remembered_list_follows_sight(ask, gm, player, ash):
    enter(gm, here := house(gm, foes=[(9, 3)]))
    [foe] = foes_of(here)
    for x, seen in ((4, True), (3, True), (9, False), (4, True)):
        put(gm, foe, x, 3)
        assert (foe in ask(player, "zone-attack", ash, "fists", method="get").text) == seen
