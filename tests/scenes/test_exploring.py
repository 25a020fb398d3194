import json
from itertools import product

import pytest
from django.http import Http404

from campaigns.actions.house_rules import change_rule
from campaigns.actions.tokens import issue_token
from campaigns.actions.undo import undo
from campaigns.engine import Intent, Refusal
from campaigns.models import User
from campaigns.selectors.journal import cursor_for
from campaigns.viewer import ROOM, Viewer
from characters.actions.health import change_health
from characters.models import Character
from characters.selectors import known_to
from scenes.models import Door, Glimpse
from scenes.play import actions
from scenes.play.doors import work_door
from scenes.selectors import view_for, views_for
from tests.helpers import told, undoes_whole
from tests.scenes.stages import build_exit, enter, foes_of, house, known, put, scene, standing, visible, walk
from tests.zone import stalker

WEST = set(product(range(6), range(8)))


@pytest.fixture
def ash(gm, player):
    return stalker(gm, player)


@pytest.fixture
def birch(gm, teammate):
    return stalker(gm, teammate, "Birch")


@pytest.fixture
def room(gm):
    return Viewer(User(pk=ROOM), gm.campaign, "spectator")


def door(viewer, is_open=True):
    return work_door(Intent(viewer), door_id=Door.objects.get().pk, open=is_open).entry


def test_a_prepared_scene_reaches_no_player_and_opens_in_one_action(gm, player, ash):
    before = cursor_for(player)
    place = house(gm, foes=[(9, 3)])
    assert (cursor_for(player), view_for(player), known_to(player).count()) == (before, None, 1)
    with undoes_whole(gm):
        enter(gm, place)
    assert standing(player) == {ash: (1, 3)} and visible(player) == WEST
    assert known_to(player).count() == 1 and "Thug" not in told(player)


def test_a_door_shows_a_foe_to_the_one_who_opens_it_and_to_the_room(
    gm, player, teammate, spectator, room, ash, birch
):
    place = house(gm, foes=[(9, 3), (11, 7)])
    enter(gm, place)
    walk(player, ash, 5, 3), put(gm, birch, 5, 7)
    with pytest.raises(Refusal, match="Come up to the door"):
        door(teammate)
    with undoes_whole(gm):
        entry = door(player)
    near, far = foes_of(place)
    for viewer in (player, spectator, room):
        assert "Thug 1 comes into view" in told(viewer, entry) and near in standing(viewer)
    assert (
        "Thug" not in told(teammate)
        and near not in standing(teammate)
        and far not in known_to(teammate).values_list("pk", flat=True)
    )
    change_rule(Intent(gm), rule="sight_cells", values={"sight_cells": 24, "shared_sight": True})
    assert near in standing(teammate)


def test_namesakes_who_are_seen_together_all_have_numbers(gm, player, ash):
    entry = enter(gm, scene(gm, foes=[(5, 3), (6, 4)]))
    assert "Thug 1 comes into view" in told(player, entry) and "Thug 2 comes into view" in told(player, entry)


def test_a_foe_met_alone_is_numbered_when_those_who_see_it_see_a_namesake(gm, player, ash):
    place = house(gm, foes=[(4, 3), (9, 3)])
    enter(gm, place)
    assert "Thug comes into view" in told(player)
    put(gm, foes_of(place)[1], 4, 5)
    assert sorted(map(str, known_to(player).filter(is_npc=True))) == ["Thug 1", "Thug 2"]


def test_a_namesake_that_only_another_sees_gives_it_no_number(gm, player, teammate, ash, birch):
    place = house(gm, foes=[(4, 3), (9, 3)])
    enter(gm, place)
    put(gm, birch, 9, 5)
    assert "Thug 2 comes into view" in told(teammate)
    assert list(map(str, known_to(player).filter(is_npc=True))) == ["Thug"]


def test_a_walk_stops_where_a_foe_comes_into_sight(gm, player, ash):
    place = scene(gm, (0, 2, 6, 2), foes=[(3, 0)], entrance_y=2)
    enter(gm, place)
    entry = walk(player, ash, 11, 2)
    # From (7.5, 2.5), the line to (3.5, 0.5) passes the wall's end at x = 6.5; from 6.5 it meets it at 5.75.
    assert standing(player)[ash] == (7, 2) and "Somebody is there" in told(player, entry)


def test_unseen_ground_is_refused_alike_whatever_is_there(gm, player, ash):
    enter(gm, house(gm, {"open": True}, foes=[(7, 7)]))
    refusals = set()
    for cell in ((7, 7), (7, 6), (7, 0)):
        with pytest.raises(Refusal) as refusal:
            walk(player, ash, *cell)
        refusals.add(str(refusal.value.message))
    assert len(refusals) == 1


def test_in_the_dark_ground_is_remembered_without_those_on_it(gm, player, ash):
    place = scene(gm, daylight="dark", foes=[(11, 0)], lights=[(9, 6, 1)])
    enter(gm, place)
    assert visible(player) == set(product((0, 1, 2), (2, 3, 4))) | set(product((8, 9, 10), (5, 6, 7)))
    walk(player, ash, 2, 3), walk(player, ash, 3, 3)
    before = cursor_for(player)
    put(gm, foes_of(place)[0], 0, 3)
    assert (0, 3) in known(player) - visible(player) and list(standing(player)) == [ash]
    assert cursor_for(player) == before
    put(gm, foes_of(place)[0], 9, 6)
    assert len(standing(player)) == 2 and cursor_for(player) != before


def test_a_step_is_undone_with_what_it_showed_and_blocks_nothing(gm, player, teammate, ash, birch):
    enter(gm, house(gm))
    put(gm, birch, 5, 4)
    opened = door(teammate)
    step = walk(player, ash, 5, 3)
    assert len(json.dumps(list(step.changes.values("before", "after")))) < 2000
    walk(teammate, birch, 4, 3)
    seen = known(player)
    undo(Intent(gm), entry_id=opened.pk)
    undo(Intent(gm), entry_id=step.pk)
    assert known(player) < seen and standing(player)[ash] == (1, 3)
    count = Glimpse.objects.count()
    walk(teammate, birch, 3, 3), walk(teammate, birch, 4, 3), walk(teammate, birch, 3, 3)
    assert Glimpse.objects.count() <= count + 2  # each learns that the door is shut again


def test_a_door_out_of_sight_is_as_it_was_last_seen_and_a_secret_one_is_wall(gm, player, ash):
    enter(gm, house(gm, daylight="dark", entrance_x=4))
    for x in (3, 2):
        walk(player, ash, x, 3)
    door(gm)
    assert list(view_for(player).doors.values()) == [False]
    walk(player, ash, 4, 3)
    assert list(view_for(player).doors.values()) == [True]
    enter(gm, house(gm, {"secret": True}, entrance_x=5))
    assert view_for(player).doors == {}
    with pytest.raises(Http404):
        work_door(Intent(player), door_id=Door.objects.get(secret=True).pk, open=True)


def test_a_locked_door_and_a_pause_stop_a_player(gm, player, ash):
    place = house(gm, {"locked": True}, entrance_x=5)
    enter(gm, place)
    with pytest.raises(Refusal, match="locked"):
        door(player)
    actions.pause(Intent(gm), scene_id=place, paused=True)
    with pytest.raises(Refusal, match="stand still"):
        walk(player, ash, 4, 3)


def test_the_party_splits_by_an_exit_and_finds_the_house_as_it_was(gm, player, teammate, ash, birch):
    upstairs, cellar, road = house(gm, foes=[(9, 3)]), scene(gm, name="Cellar"), scene(gm, width=0, height=0)
    stairs = build_exit(Intent(gm), scene_id=upstairs, target_id=cellar, x=0, y=0).value
    enter(gm, upstairs)
    walk(player, ash, 1, 1), walk(teammate, birch, 5, 3), door(teammate)
    change_health(Intent(gm), character_id=foes_of(upstairs)[0], value=-7)
    with undoes_whole(gm):
        actions.take_exit(Intent(player), character_id=ash, exit_id=stairs)
    assert [view.stage.scene.id for view in views_for(gm)] == [cellar, upstairs]
    assert (
        list(standing(player)) == [ash] and ash not in standing(teammate) and "Cellar" not in told(teammate)
    )
    seen = known(teammate)
    enter(gm, road)
    assert len(views_for(gm)) == 1 and Character.objects.get(is_npc=True).status == "prepared"
    enter(gm, upstairs)
    assert standing(teammate)[birch] == (5, 3) and known(teammate) == seen and Door.objects.get().open
    assert foes_of(upstairs)[0] in standing(teammate)


def test_the_brush_shows_and_hides_ground_whatever_is_in_sight(gm, player, ash):
    place = house(gm, foes=[(9, 3)])
    enter(gm, place)
    actions.paint(Intent(gm), scene_id=place, kind="shown", cells=[[9, 3]])
    actions.paint(Intent(gm), scene_id=place, kind="hidden", cells=[[0, 0]])
    assert known(player) == WEST - {(0, 0)} | {(9, 3)} and len(standing(player)) == 2
    actions.paint(Intent(gm), scene_id=place, kind="", cells=[[0, 0], [9, 3]])
    assert known(player) == WEST


def test_the_api_opens_moves_and_works_doors(gm, player, ash, client):
    def call(viewer, path, **body):
        headers = {"Authorization": f"Bearer {issue_token(viewer.user, name='bot')}"}
        address = f"/api/v1/campaigns/test{path}"
        if not body and not path.endswith("open"):
            return client.get(address, headers=headers)
        return client.post(address, body, "application/json", headers=headers)

    place = house(gm)
    assert call(gm, "/scenes").json() == [{"id": place, "name": "House"}]
    assert {call(player, path).status_code for path in ("/scenes", "/scene", f"/scenes/{place}/open")} == {
        404
    }
    assert call(gm, f"/scenes/{place}/open").status_code == 200
    assert call(player, f"/characters/{ash}/move", x=9, y=3, place=True).status_code == 404
    assert call(player, f"/characters/{ash}/move", x=9, y=3).status_code == 409
    assert call(player, f"/characters/{ash}/move", x=5, y=3).status_code == 200
    [shut] = call(player, "/scene").json()["doors"]
    assert call(player, f"/doors/{shut['id']}", open=True).status_code == 200
    seen = call(player, "/scene").json()
    assert (seen["width"], seen["height"], seen["tokens"]) == (12, 8, [{"character": ash, "x": 5, "y": 3}])
    assert [11, 3] in seen["visible"] and seen["doors"][0]["open"]
