"""Throwing anything, on a scene."""

import pytest
from django.urls import reverse

from campaigns.engine import Intent, Refusal
from characters.actions import items
from characters.selectors import kept_figure
from combat.throwing.actions import throw
from scenes.models import Cache
from scenes.searching.actions import open_cache
from scenes.selectors import view_for
from tests.factories import CampaignFactory
from tests.grids import lay_out, place, wall
from tests.helpers import carried, rolling, told, undoes_whole
from tests.horror_fights import BRUTE, fighter
from tests.zone import THUG, join, stalker, stock, strike

both_games = pytest.mark.parametrize("campaign", ["zone", "horror"], indirect=True)


@pytest.fixture
def campaign(db, request):
    return CampaignFactory(system=getattr(request, "param", "zone"))


@pytest.fixture
def pair(campaign, gm, player):
    """A hero with a melee weapon, and a foe five cells off."""
    if campaign.system == "zone":
        stock("t-bomb", kind="weapon", damage=20, blast_radius=1, skill="explosives")
        stock("t-club", kind="weapon", damage=10)
        hero = stalker(gm, player)
        for key in ("t-club", "t-bomb"):
            items.add_item(Intent(gm), character_id=hero, key=key)
    else:
        hero = fighter(gm, player, carrying=["t-club"])
    [foe] = join(gm, hero, foes=1, faces=(6, 1), creature=THUG if campaign.system == "zone" else BRUTE)
    lay_out(gm, {hero: (0, 5), foe: (5, 5)})
    return hero, foe


def toss(intent, hero, key, x, y):
    return throw(intent, character_id=hero, item_id=carried(hero, key).pk, x=x, y=y).entry


def is_hurt(gm, character_id):
    figure = kept_figure(gm, character_id)
    return figure.health < figure.max_health


# Two cells down: in Zone 2 against 4, then a 5; in Horror 61 against 50, then a 2.
@pytest.mark.parametrize(
    ("campaign", "faces"), [("zone", (2, 5)), ("horror", (61, 2))], indirect=["campaign"]
)
def test_a_miss_strays_and_the_thing_is_picked_up_where_it_lies(gm, player, pair, faces):
    hero, foe = pair
    with undoes_whole(gm):
        toss(rolling(player, *faces), hero, "t-club", 5, 5)
    heap = Cache.objects.get()
    assert heap.cell == (5, 7) and not is_hurt(gm, foe)
    assert "t-club" not in [item.key for item in kept_figure(gm, hero).items]
    assert [mark.id for mark in view_for(player).marks] == [heap.pk]
    place(gm, hero, (5, 8))
    open_cache(Intent(gm), character_id=hero, cache_id=heap.pk)
    assert carried(hero, "t-club") and not Cache.objects.exists()


@pytest.mark.parametrize(("campaign", "face"), [("zone", 6), ("horror", 40)], indirect=["campaign"])
def test_a_melee_weapon_that_hits_wounds_and_falls_at_its_targets_feet(gm, pair, face, client_of):
    hero, foe = pair
    data = {"item": carried(hero, "t-club").pk, "x": 5, "y": 5, "faces": face}
    client_of(gm).post(reverse("throw", args=["test", hero]), data)
    assert is_hurt(gm, foe) and Cache.objects.get().cell == (5, 5)


@pytest.mark.parametrize(
    ("campaign", "chances"), [("zone", (50, 33)), ("horror", (50, 40))], indirect=["campaign"]
)
def test_past_strength_cells_a_throw_is_harder(player, pair, chances, client_of):
    asked = ({"x": x, "y": 0, "item": carried(pair[0], "t-club").pk} for x in (5, 6))
    dialogs = (
        client_of(player, htmx=True).get(reverse("throw", args=["test", pair[0]]), q).text for q in asked
    )
    assert all(f">{chance}%<" in dialog for chance, dialog in zip(chances, dialogs, strict=True))


@both_games
def test_a_throw_that_cannot_be_made_loses_nothing(gm, player, pair, client_of):
    hero, _foe = pair
    wall(gm, 2, 0, 2, 20)
    with pytest.raises(Refusal, match="wall"):
        toss(Intent(player), hero, "t-club", 5, 5)
    for data in ({}, {"item": "gone", "x": 1, "y": 5}, {"item": carried(hero, "t-club").pk, "x": 20, "y": 5}):
        assert client_of(player).post(reverse("throw", args=["test", hero]), data).status_code == 422
    assert not Cache.objects.exists()


@pytest.mark.parametrize("at_a_cell", [False, True])
def test_a_missed_zone_grenade_bursts_where_it_lands(gm, pair, at_a_cell):
    hero, foe = pair
    [bystander] = join(gm, foes=1, faces=(1,))
    place(gm, bystander, (8, 5))
    intent = Intent(gm, faces=(3, 3))  # 3 − 1 against 4: two cells off, to the right
    entry = toss(intent, hero, "t-bomb", 5, 5) if at_a_cell else strike(intent, hero, foe, "t-bomb")
    assert "2 cells off the mark" in told(gm, entry)
    assert (is_hurt(gm, foe), is_hurt(gm, bystander), Cache.objects.exists()) == (False, True, False)
    assert "t-bomb" not in [item.key for item in kept_figure(gm, hero).items]
