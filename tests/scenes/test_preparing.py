import pytest
from django.db import connection
from django.http import Http404
from django.test.utils import CaptureQueriesContext

from campaigns.actions.time import pass_time
from campaigns.engine import Intent, Refusal
from campaigns.selectors.journal import cursor_for, entries_for
from characters.models import Character, Status
from characters.selectors import known_to, roster_of
from combat.actions.line_up import join
from combat.foes.actions import place_foes
from combat.selectors import fighting
from inventory.models import Container, Item
from rules.scenes.geometry import in_cells
from rules.scenes.openings import cut
from scenes.models import Door, Exit, Glimpse, Light, OpenScene, Pin, Scene, Token, Walls
from scenes.preparing import actions, things, walls
from scenes.selectors import view_for
from tests.helpers import told, undoes_whole
from tests.scenes.stages import enter, foes_of, house, put, scene, standing, visible
from tests.zone import THUG, stalker
from world.search.selectors import search

ROOM = [(1, 1, 5, 1), (5, 1, 5, 4), (5, 4, 1, 4), (1, 4, 1, 1)]


@pytest.fixture
def ash(gm, player):
    return stalker(gm, player)


def built(scene_id, kind="wall"):
    """Each from its lesser end."""
    found = (
        in_cells(each) for row in Walls.objects.filter(scene=scene_id, kind=kind) for each in row.segments
    )
    return sorted((*min(each[:2], each[2:]), *max(each[:2], each[2:])) for each in found)


def draw(gm, scene_id, *segments, **options):
    return walls.draw(Intent(gm), scene_id=scene_id, segments=segments, **options)


@pytest.mark.parametrize(
    ("wall", "left"),
    [
        ((0, 0, 1024, 0), [(0, 0, 256, 0), (512, 0, 1024, 0)]),
        ((1024, 0, 0, 0), [(0, 0, 256, 0), (512, 0, 1024, 0)]),
        ((300, 0, 400, 0), []),
        ((512, 0, 900, 0), [(512, 0, 900, 0)]),
        ((384, -256, 384, 256), [(384, -256, 384, 256)]),
        ((256, 0, 256, 20), [(256, 0, 256, 20)]),
        ((0, 128, 1024, 128), [(0, 128, 1024, 128)]),
        ((0, 20, 1024, 20), [(0, 20, 256, 20), (256, 20, 256, 0), (512, 0, 512, 20), (512, 20, 1024, 20)]),
    ],
)
def test_an_opening_cuts_only_what_it_runs_along_and_leaves_no_chink(wall, left):
    assert cut(wall, (256, 0, 512, 0)) == left


def test_a_door_and_a_window_cut_their_openings_and_the_next_room_keeps_them(gm):
    hut = scene(gm)
    draw(gm, hut, *ROOM)
    walls.write_door(Intent(gm), scene_id=hut, segment=(5, 2, 5, 3))
    draw(gm, hut, (2, 1, 3, 1), kind="window")
    draw(gm, hut, (5, 1, 8, 1), (8, 1, 8, 4), (8, 4, 5, 4), (5, 4, 5, 1))
    assert built(hut, "window") == [(2, 1, 3, 1)]
    assert [each for each in built(hut) if each[0] == each[2] == 5] == [(5, 1, 5, 2), (5, 3, 5, 4)]
    assert [each for each in built(hut) if each[1] == each[3] == 1] == [
        (1, 1, 2, 1),
        (3, 1, 5, 1),
        (5, 1, 8, 1),
    ]


def test_a_door_that_is_moved_walls_up_its_old_place(gm):
    hut = house(gm)
    things.move_thing(Intent(gm), scene_id=hut, thing_id=Door.objects.get().pk, dx=0, dy=2)
    assert built(hut) == [(6, 0, 6, 3), (6, 3, 6, 4), (6, 4, 6, 5), (6, 6, 6, 8)]


def test_a_corner_takes_both_its_walls_along(gm):
    hut = scene(gm, *ROOM)
    walls.move_corners(Intent(gm), scene_id=hut, corners=[(5, 4)], dx=1, dy=0.5)
    assert built(hut) == [(1, 1, 1, 4), (1, 1, 5, 1), (1, 4, 6, 4.5), (5, 1, 6, 4.5)]


@pytest.mark.parametrize(
    ("action", "arguments", "cause"),
    [
        (walls.draw, {"segments": [(0, 0, 13, 0)]}, "outside the scene"),
        (walls.draw, {"segments": [(2, 2, 2, 2)]}, "ends must differ"),
        (walls.draw, {"segments": [(6, 0, 6, 5)]}, "already built"),
        (walls.draw, {"segments": [(0, 0, 1, 0)] * 101}, "at most 100"),
        (walls.draw, {"segments": [(0, 0, 1, 0)], "kind": "gap"}, "along a wall"),
        (walls.write_door, {"segment": (6, 3, 6, 5)}, "already a door"),
        (things.write_light, {"radius": 51}, "from 1 to 50"),
        (things.write_pin, {"label": "Here", "x": 12}, "outside the scene"),
        (things.erase, {"thing_ids": ["nothing"]}, "no longer there"),
        (actions.write, {"values": {"width": 251}}, "from 1 to 250"),
        (actions.write, {"values": {"width": 9}}, "left outside"),
        (place_foes, {"creatures": [THUG] * 200}, "at most 200"),
    ],
)
def test_a_refusal_names_its_cause(gm, action, arguments, cause):
    hut = house(gm, foes=[(9, 3)])
    with pytest.raises(Refusal, match=cause):
        action(Intent(gm), scene_id=hut, **arguments)


def test_preparing_reaches_neither_a_player_nor_the_journal(gm, player, ash):
    before = cursor_for(player), entries_for(gm).count()
    hut = actions.create(Intent(gm), values={"name": "Crypt", "width": 9, "height": 6}).value
    draw(gm, hut, *ROOM)
    place_foes(Intent(gm), scene_id=hut, creatures=[THUG] * 2, x=2, y=2)
    things.write_pin(Intent(gm), scene_id=hut, label="Loose slab")
    actions.delete(Intent(gm), scene_id=actions.duplicate(Intent(gm), scene_id=hut).value)
    assert (cursor_for(player), entries_for(gm).count()) == before
    assert [each.pk for each in known_to(player)] == [each.pk for each in roster_of(gm)] == [ash]
    assert [group.hits[0].name for group in search(gm, "slab")] == ["Crypt"]
    assert search(player, "slab") == search(player, "crypt") == search(gm, "Thug") == []
    with pytest.raises(Http404):
        draw(player, hut, (0, 0, 1, 0))


def test_waiting_foes_cost_the_clock_nothing(gm, ash):
    def queries_in_a_day():
        with CaptureQueriesContext(connection) as queries:
            changed = pass_time(Intent(gm), seconds=86_400).entry.changes.count()
        return len(queries), changed

    hut = scene(gm)
    place_foes(Intent(gm), scene_id=hut, creatures=[THUG])
    queries_in_a_day()
    with_one = queries_in_a_day()
    place_foes(Intent(gm), scene_id=hut, creatures=[THUG] * 12)
    queries_in_a_day()
    assert queries_in_a_day() == with_one


def test_editing_an_open_scene_shows_players_only_what_they_see(gm, player, ash):
    enter(gm, hut := house(gm))
    before = cursor_for(player)
    draw(gm, hut, (9, 0, 9, 4))
    [far] = place_foes(Intent(gm), scene_id=hut, creatures=[THUG], x=8, y=3).value
    place_foes(Intent(gm), scene_id=hut, creatures=[THUG], x=2, y=2, hidden=True)
    assert (cursor_for(player), list(standing(player))) == (before, [ash])
    draw(gm, hut, (6, 0, 6, 3), (6, 4, 6, 8), kind="window")
    put(gm, far, 7, 1)
    assert cursor_for(player) != before
    assert (7, 1) in visible(player)
    assert standing(player)[far] == (7, 1)


def test_a_copy_has_everything_but_what_play_left(gm, player, ash):
    cellar, hut = scene(gm), house(gm, {"locked": True}, foes=[(3, 3), (9, 3)], lights=[(2, 2, 4)])
    things.write_exit(Intent(gm), scene_id=hut, target_id=cellar, x=11, y=7, way_back=True)
    things.write_pin(Intent(gm), scene_id=hut, label="Slab")
    enter(gm, hut)
    copy = actions.duplicate(Intent(gm), scene_id=hut).value
    assert built(copy) == built(hut)
    counts = [
        model.objects.filter(scene=copy).count() for model in (Door, Light, Exit, Pin, Glimpse, OpenScene)
    ]
    assert counts == [1, 1, 1, 1, 0, 0]
    assert Exit.objects.filter(scene=cellar).count() == 1
    tokens = Token.objects.filter(scene=copy).order_by("x")
    assert [(t.cell, t.met, t.character.status) for t in tokens] == [
        ((3, 3), False, Status.PREPARED),
        ((9, 3), False, Status.PREPARED),
    ]
    assert len({(c.name, c.tag) for c in Character.objects.all()}) == 5
    twin, original = (Character.objects.get(pk=foes_of(each)[0]) for each in (copy, hut))
    held = [[item.spec for item in Item.objects.filter(container=c.container)] for c in (twin, original)]
    assert held[0] == held[1] != []
    assert twin.pk not in [each.pk for each in known_to(player)]


def test_deleting_a_scene_in_play_takes_its_crowd_and_leaves_the_party(gm, player, ash):
    containers = Container.objects.count()
    cellar, hut = scene(gm), house(gm, foes=[(9, 3), (10, 3)])
    things.write_exit(Intent(gm), scene_id=cellar, target_id=hut)
    enter(gm, hut)
    with undoes_whole(gm):
        actions.delete(Intent(gm), scene_id=hut)
    assert view_for(player) is None
    assert [each.pk for each in Character.objects.all()] == [ash]
    assert (Scene.objects.get().pk, Exit.objects.count(), Container.objects.count()) == (
        cellar,
        0,
        containers,
    )


def test_those_in_a_scene_that_gains_a_grid_get_a_cell_each(gm):
    inn = actions.create(Intent(gm), values={"name": "Inn"}).value
    place_foes(Intent(gm), scene_id=inn, creatures=[THUG] * 3)
    actions.write(Intent(gm), scene_id=inn, values={"width": 3, "height": 1})
    assert sorted(token.cell for token in Token.objects.all()) == [(0, 0), (1, 0), (2, 0)]


def test_a_fight_outlives_its_deleted_scene_and_the_unseen_stay_unseen(gm, player, ash):
    enter(gm, hut := house(gm, foes=[(3, 3), (9, 3)]))
    near, far = foes_of(hut)
    join(Intent(gm), character_ids=[ash, near, far], creatures=[])
    with undoes_whole(gm):
        actions.delete(Intent(gm), scene_id=hut)
    assert {each.pk for each in fighting(gm)} == {ash, near, far}
    assert {each.pk for each in known_to(player)} == {ash, near}


def test_the_gm_reads_what_an_edit_tells_a_player(gm, player, ash):
    enter(gm, hut := house(gm))
    place_foes(Intent(gm), scene_id=hut, creatures=[THUG], x=3, y=3)
    assert "Thug comes into view" in told(player)
    assert "Thug comes into view" in told(gm)
