"""Who is in a fight, under what name, and what ends when they leave it. Every test plays both games."""

import pytest
from django.urls import reverse
from django.utils import translation

from archives.bins import restore_character
from campaigns.actions.undo import Entangled, Reach, amend, redo, undo
from campaigns.engine import Intent
from campaigns.models import Clock, Entry
from campaigns.selectors.journal import cursor_for
from characters.actions import health, roster, sheet
from characters.models import Character
from combat.actions import line_up
from combat.order import Order
from scenes.play.actions import close_scene
from tests import grids
from tests.factories import CampaignFactory
from tests.helpers import told, undoes_whole
from tests.horror_fights import BRUTE, fighter
from tests.zone import THUG, current, end_turn, join, stalker


@pytest.fixture(params=["zone", "horror"])
def campaign(db, request):
    return CampaignFactory(system=request.param)


@pytest.fixture
def hero(campaign, gm, player):
    pk = (stalker if campaign.system == "zone" else fighter)(gm, player)
    join(gm, pk, faces=(6,))
    return pk


@pytest.fixture
def wolves(campaign, gm, hero):
    """`wolves(2)` adds two, who act after the hero."""

    def add(count, name="Wolf", **options):
        creature = {**(THUG if campaign.system == "zone" else BRUTE), "name_ru": name}
        return join(gm, foes=count, creature=creature, faces=[1] * count, **options)

    return add


def names():
    return sorted(map(str, Character.objects.filter(is_npc=True)))


def test_an_existing_npc_joins_unseen(gm, player, wolves, client_of):
    [wolf] = wolves(1)
    line_up.leave(Intent(gm), character_id=wolf)
    before = told(player), cursor_for(player)
    with undoes_whole(gm):
        answers = {"characters": [wolf], "count": 1, "unseen": "on"}
        assert client_of(gm, htmx=True).post(reverse("join-fight", args=["test"]), answers).status_code == 200
        assert (told(player), cursor_for(player)) == before
    assert Order.whole(gm.campaign).seat_of(wolf).hidden
    assert "Wolf" not in client_of(gm).get(reverse("screen", args=["test"])).text


def test_a_players_character_cannot_join_unseen(gm, hero):
    line_up.leave(Intent(gm), character_id=hero)
    join(gm, hero, faces=(3,), hidden=True)
    assert not Order.whole(gm.campaign).seat_of(hero).hidden


def test_a_wolf_met_alone_takes_the_first_number_once_a_second_is_seen(gm, wolves):
    wolves(1)
    [second] = wolves(1, hidden=True)
    assert names() == ["Wolf", "Wolf A"]
    with undoes_whole(gm):
        line_up.reveal(Intent(gm), character_id=second)
    assert names() == ["Wolf 1", "Wolf 2"]


def test_the_first_wolfs_coming_is_undone_only_with_what_has_numbered_it(gm, wolves):
    wolves(1)
    first = Entry.objects.latest("number")
    wolves(1)
    with pytest.raises(Entangled):
        undo(Intent(gm), entry_id=first.pk)
    rewind = undo(Intent(gm), entry_id=first.pk, reach=Reach.DEPENDANTS).entry
    assert names() == []
    redo(Intent(gm), entry_id=rewind.pk)
    assert names() == ["Wolf 1", "Wolf 2"]


def test_a_wolf_that_left_keeps_its_number(gm, wolves):
    first, _second = wolves(2)
    line_up.leave(Intent(gm), character_id=first)
    wolves(1)
    join(gm, first, faces=(1,))
    assert names() == ["Wolf 1", "Wolf 2", "Wolf 3"]


@pytest.mark.parametrize("way_back", ["undo", "bin"])
def test_a_deleted_wolf_comes_back_to_its_own_number(gm, wolves, way_back):
    first, _second = wolves(2)
    deletion = roster.delete(Intent(gm), character_id=first).entry
    wolves(1)
    if way_back == "undo":
        undo(Intent(gm), entry_id=deletion.pk)
    else:
        restore_character(Intent(gm), deleted_id=first)
    assert names() == ["Wolf 1", "Wolf 2", "Wolf 3"]


def test_redone_wolves_are_told_from_later_ones(gm, wolves):
    wolves(2)
    joining = Entry.objects.latest("number")
    undo(Intent(gm), entry_id=joining.pk)
    wolves(1)
    redo(Intent(gm), entry_id=joining.pk)
    assert names() == ["Wolf 1", "Wolf 2", "Wolf 3"]


def test_changing_a_die_of_initiative_renames_nobody(gm, wolves):
    wolves(1)
    joining = Entry.objects.latest("number")
    wolves(2)
    amend(Intent(gm), entry_id=joining.pk, values={joining.slots[0]["key"]: 2})
    assert names() == ["Wolf 1", "Wolf 2", "Wolf 3"]


def test_renaming_makes_no_twins(gm, wolves):
    wolves(1)
    [dog] = wolves(1, name="Dog")
    with undoes_whole(gm):
        sheet.edit(Intent(gm), character_id=dog, key="name", value="Wolf")
    assert names() == ["Wolf", "Wolf 2"]


def test_two_heroes_of_one_name_are_told_apart_in_a_fight(campaign, gm, teammate, hero):
    twin = (stalker if campaign.system == "zone" else fighter)(gm, teammate)
    join(gm, twin, faces=(1,))
    first, second = (str(seat.figure) for seat in Order.whole(gm.campaign).seats)
    assert second == f"{first} 2"


def test_a_second_fight_has_new_numbers_and_folds_the_old_foes_away(gm, hero, wolves, client_of):
    old = wolves(2)
    line_up.end_fight(Intent(gm))
    for route in ("join-fight", "characters"):
        offered, folded = client_of(gm).get(reverse(route, args=["test"])).text.split('id="earlier"')
        assert [pk in offered for pk in (hero, *old)] == [True, False, False]
        assert all(pk in folded for pk in old)
    wolves(2)
    assert names() == ["Wolf 1", "Wolf 2", "Wolf 3", "Wolf 4"]


def test_hidden_foes_take_the_readers_letters_and_leave_no_gap_in_the_numbers(gm, wolves):
    lurkers = wolves(3, hidden=True)
    wolves(1)
    assert names() == ["Wolf", "Wolf A", "Wolf B", "Wolf C"]
    with translation.override("ru"):
        assert names() == ["Wolf", "Wolf А", "Wolf Б", "Wolf В"]
    line_up.reveal(Intent(gm), character_id=lurkers[2])
    assert names() == ["Wolf 1", "Wolf 2", "Wolf A", "Wolf B"]


def test_closing_the_scene_shows_those_out_of_sight_and_nobody_else(gm, player, hero, wolves):
    grids.lay_out(gm, {hero: (1, 1)})
    grids.brush(gm, "hidden", (0, 0), (19, 19))
    [fogged], [_lurker] = wolves(1), wolves(1, hidden=True)
    with undoes_whole(gm):
        assert "Wolf comes into view" in told(
            player, close_scene(Intent(gm), scene_id=grids.scene_id(gm)).entry
        )
    assert [seat.figure.pk for seat in Order.whole(gm.campaign).seats_for(player)] == [hero, fogged]


WAYS_OUT = {
    "leave": lambda intent, pk: line_up.leave(intent, character_id=pk),
    "hide": lambda intent, pk: line_up.hide(intent, character_id=pk),
    "delete": lambda intent, pk: roster.delete(intent, character_id=pk),
    "die": lambda intent, pk: roster.confirm_death(intent, character_id=pk),
    "fall": lambda intent, pk: health.change_health(intent, character_id=pk, value=0, relative=False),
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_a_round_that_loses_its_last_combatant_ends_as_after_its_turn(gm, player, hero, wolves, way):
    [wolf] = wolves(1)
    end_turn(gm)
    start = Clock.objects.get().seconds
    with undoes_whole(gm):
        entry = WAYS_OUT[way](Intent(gm), wolf).entry
    assert (Clock.objects.get().seconds - start, current(player)) == (6, hero)
    assert "Round 2, turn" in told(player, entry)
