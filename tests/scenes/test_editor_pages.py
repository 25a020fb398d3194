import pytest
from django.urls import reverse

from campaigns.engine import Intent
from campaigns.models import Entry
from rules.scenes.areas import cells_of
from scenes.models import Scene, Token, Walls
from scenes.preparing.selectors import view_through
from scenes.selectors import kept_scene
from tests.factories import ZoneCreatureFactory
from tests.helpers import game_state
from tests.scenes.stages import enter, house, put, scene, standing, visible
from tests.zone import stalker, stock
from world.map.actions import add
from world.map.whereabouts import put as put_on_the_map


@pytest.fixture
def ash(gm, player):
    return stalker(gm, player)


@pytest.fixture
def keeper(gm, client_of):
    return client_of(gm, htmx=True)


@pytest.fixture
def at(gm):
    return lambda route, *arguments: reverse(route, args=[gm.campaign.slug, *arguments])


def test_the_editor_undoes_and_redoes_its_own_steps_in_order(keeper, at):
    keeper.post(at("new-scene"), {"name": "Crypt", "width": 9, "height": 6, "daylight": "dark"})
    crypt = Scene.objects.get().pk

    def press(route, **data):
        status = keeper.post(at(route, crypt), data).status_code
        return status, sorted(row.segments[0][0] // 256 for row in Walls.objects.all())

    for x in (1, 2):
        press("scene-stroke", tool="wall", points=f"{x} 0 {x} 3")
    assert [press("undo-scene-step") for _ in range(3)] == [(200, [1]), (200, []), (409, [])]
    assert press("redo-scene-step") == (200, [1])
    press("scene-stroke", tool="wall", points="5 0 5 3")
    assert press("redo-scene-step") == (409, [1, 5])


@pytest.mark.parametrize("points", ["", "1 2 3", "nan 0 1 1", "a b c d", "1e9 0 0 0"])
def test_a_stroke_that_makes_no_sense_is_refused(gm, keeper, at, points):
    assert keeper.post(at("scene-stroke", scene(gm)), {"tool": "wall", "points": points}).status_code == 409


def test_the_library_brings_back_a_deleted_scene(gm, keeper, at):
    keeper.post(at("delete-scene", house(gm, foes=[(9, 3)])))
    undoing = at("undo", Entry.objects.get(kind="scenes.delete").pk)
    assert undoing in keeper.get(at("scenes")).text
    keeper.post(undoing)
    assert "Thug" in keeper.get(at("scenes")).text


def test_a_preview_is_what_the_player_then_sees_and_writes_nothing(gm, player, ash, keeper, at):
    hut = house(gm, foes=[(9, 3), (9, 7)], lights=[(9, 2, 2)], daylight="dark")
    before = game_state()
    view = view_through(gm, kept_scene(gm, hut), ash, (7, 3))
    page = keeper.get(at("preview-scene", hut), {"eyes": ash, "cell": "7,3"}).text
    assert game_state() == before
    enter(gm, hut)
    put(gm, ash, 7, 3)
    assert set(cells_of(view.visible)) == visible(player)
    shown = [token.character_id for token in Token.objects.all() if f'data-id="{token.character_id}"' in page]
    assert sorted(shown) == sorted(standing(player))
    assert len(shown) == 2


def test_foes_of_several_kinds_come_from_one_list_and_face_the_forecast(gm, ash, keeper, at):
    stock("coat", kind="armour", protection_bullet=15)
    gear = {"modifiers": {"protection.bullet": 10}, "gear": {"coat": 1}}
    ZoneCreatureFactory(key="t-brute", name_en="Brute", health=140, attack_damage=30, **gear)
    ZoneCreatureFactory(key="t-rat", name_en="Rat", health=5)
    hut = house(gm)
    page = keeper.get(at("place-foes", hut)).text
    assert all(fact in page for fact in ("140", "Attack 30", "bullets 25%"))
    assert "no foes in this scene" in keeper.post(at("line-up-forecast", hut)).text
    keeper.post(at("place-foes", hut) + "?cells=9,3", {"count-t-brute": 1, "count-t-rat": 2, "side": 1})
    assert sorted(str(token.character) for token in Token.objects.all()) == ["Brute A", "Rat A", "Rat B"]
    assert all(token.x > 5 for token in Token.objects.all())
    assert "Chance to win" in keeper.post(at("line-up-forecast", hut)).text


def test_arriving_at_a_place_offers_its_scene_to_the_gm_alone(gm, player, ash, keeper, client_of, at):
    birch, hut = stalker(gm, name="Birch"), house(gm)
    farm = add(Intent(gm), kind="place", points=[[100, 100]], values={"name": "Farm"}).value
    keeper.post(at("tie-scene", hut), {"place_id": farm})
    offer = at("bring-party", hut)
    assert offer in keeper.get(at("place-more", farm)).text
    assert f"{offer}?" not in keeper.get(at("map")).text
    put_on_the_map(Intent(gm), character_ids=[ash], place_id=farm)
    assert f'{offer}?who={ash}"' in keeper.get(at("map")).text
    assert hut not in client_of(player).get(at("map")).text
    keeper.post(f"{offer}?who={ash}")
    assert birch not in standing(gm)
    assert f"{offer}?" not in keeper.get(at("map")).text
