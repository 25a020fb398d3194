"""Locks, hidden things, finds and bodies. A stalker with all stats 5 passes on a 6 and fails on a 1."""

import pytest
from django.urls import reverse

from campaigns.engine import Intent, Refusal
from characters.actions.health import change_health
from characters.actions.loot import take_all
from characters.zone.selectors import zone_figure
from inventory.loot import loot_views
from scenes.models import Cache, Door
from scenes.play.doors import work_door
from scenes.preparing.actions import duplicate
from scenes.searching import actions
from scenes.searching.preparing import write_cache
from scenes.searching.selectors import at_a_spot
from scenes.selectors import view_for
from scenes.table.offers import Spot
from tests.helpers import rolling, told, undoes_whole
from tests.scenes.stages import enter, foes_of, house, put, scene, walk
from tests.zone import THUG, item_of, stalker, stock


@pytest.fixture
def ash(gm, player):
    return stalker(gm, player)


def beat(intent, character_id, way):
    return actions.beat_lock(intent, character_id=character_id, door_id=Door.objects.get().pk, way=way)


def offers(viewer, character_id):
    spot = Spot(viewer, view_for(viewer), zone_figure(viewer, character_id), (5, 3), Door.objects.get().pk)
    return [str(offer.label) for offer in at_a_spot(spot)]


def test_a_lock_gives_each_character_one_go_in_each_way(gm, player, ash):
    enter(gm, house(gm, {"locked": True}))
    assert offers(player, ash) == []  # from afar, nobody knows that it is locked
    walk(player, ash, 5, 3)
    beat(rolling(player, 1), ash, "pick")
    assert offers(player, ash) == ["Force the door"]
    with pytest.raises(Refusal, match="only try"):
        beat(rolling(player, 6), ash, "pick")
    with undoes_whole(gm):
        beat(rolling(player, 6), ash, "force")
    assert Door.objects.values_list("locked", "open").get() == (False, True)


def test_a_key_opens_its_door_whatever_the_case_of_its_name(gm, player):
    stock("t-key", kind="medicine", name_ru="Ключ от подвала")
    stalker(gm, player, carrying=["t-key"])
    enter(gm, house(gm, {"locked": True, "key": "ключ от ПОДВАЛА "}, entrance_x=5))
    entry = work_door(Intent(player), door_id=Door.objects.get().pk, open=True).entry
    assert "unlocks the door" in told(player, entry) and Door.objects.get().open


def test_a_search_finds_only_what_is_near_and_a_failure_reads_like_an_empty_room(gm, player, ash):
    place = house(gm, {"secret": True})
    for label, x in (("Loose board", 4), ("Beyond the wall", 6)):
        write_cache(Intent(gm), scene_id=place, label=label, x=x, y=4, hidden=True)
    enter(gm, place)
    nothing_near = actions.search(rolling(player, 1), character_id=ash).entry
    walk(player, ash, 5, 3)
    assert told(player, actions.search(rolling(player, 1), character_id=ash).entry) == told(
        player, nothing_near
    )
    assert not view_for(player).doors and not view_for(player).marks
    actions.search(rolling(player, 6), character_id=ash)
    assert len(view_for(player).doors) == 1 and [mark.label for mark in view_for(player).marks] == [
        "Loose board"
    ]


def test_a_find_is_prepared_in_a_dialog_copied_with_its_scene_and_taken_once(gm, player, ash, client_of):
    place, form = scene(gm), {"label": "Desk", "money": 7, "item": stock("t-knife").key}
    client_of(gm).post(reverse("new-find", args=["test", place]) + "?cells=4,3", form)
    desk = Cache.objects.get()
    duplicate(Intent(gm), scene_id=place)
    enter(gm, place)
    assert loot_views(gm) == [] and view_for(player).marks[0].note == ""
    with pytest.raises(Refusal, match="Come up"):
        actions.open_cache(Intent(player), character_id=ash, cache_id=desk.pk)
    walk(player, ash, 3, 3)
    with undoes_whole(gm):
        actions.open_cache(Intent(player), character_id=ash, cache_id=desk.pk)
    with pytest.raises(Refusal, match="no longer there"):
        actions.open_cache(Intent(player), character_id=ash, cache_id=desk.pk)
    cash = zone_figure(gm, ash).sheet.cash
    take_all(Intent(player), character_id=ash, loot_id=loot_views(player)[0].id)
    assert item_of(gm, ash, "t-knife") and zone_figure(gm, ash).sheet.cash == cash + 7
    assert Cache.objects.get().container.items.count() == 1


def test_a_body_is_searched_where_it_fell(gm, player, ash):
    stock("t-knife")
    place = scene(gm, foes=[(8, 3)], creature={**THUG, "gear": {"t-knife": 1}})
    enter(gm, place)
    [thug] = foes_of(place)
    change_health(Intent(gm), character_id=thug, value=0, relative=False)
    with pytest.raises(Refusal, match="Come up"):
        actions.search_fallen(Intent(player), character_id=ash, body_id=thug)
    put(gm, ash, 7, 3)
    with undoes_whole(gm):
        actions.search_fallen(Intent(player), character_id=ash, body_id=thug)
    assert "t-knife" in [find.item.key for find in loot_views(player)[0].finds if find.item]
    with pytest.raises(Refusal, match="already been searched"):
        actions.search_fallen(Intent(player), character_id=ash, body_id=thug)
