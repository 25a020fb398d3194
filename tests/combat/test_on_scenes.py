"""A fight among walls and in the dark, where each player sees for themselves."""

import pytest
from django.urls import reverse

from campaigns.actions.house_rules import change_rule
from campaigns.engine import Intent
from campaigns.models import Clock
from characters.models import Character
from characters.selectors import kept_figure
from combat.actions import line_up, turns
from combat.forms import BestiaryForm
from combat.order import Order
from combat.selectors import fight_for
from combat.targets import targets_for
from scenes.selectors import view_round
from scenes.sight.loading import open_stages
from tests.factories import CampaignFactory
from tests.grids import lay_out, move, place, wall
from tests.helpers import rolling, told, undoes_whole
from tests.horror_fights import BRUTE, fighter, hit, key_of
from tests.scenes.stages import enter, foes_of, house, scene, standing
from tests.zone import THUG, end_turn, item_of, join, stalker, strike

both_games = pytest.mark.parametrize("campaign", ["zone", "horror"], indirect=True)
horror = pytest.mark.parametrize("campaign", ["horror"], indirect=True)


@pytest.fixture
def campaign(db, request):
    return CampaignFactory(system=getattr(request, "param", "zone"))


@pytest.fixture
def foe(campaign):
    return {**(THUG if campaign.system == "zone" else BRUTE), "name_ru": "Wolf", "name_en": "Wolf"}


def hero(gm, owner, name):
    if gm.campaign.system == "zone":
        return stalker(gm, owner, name, carrying=["t-rounds", "t-pistol"])
    return fighter(gm, owner, name=name, holding=["t-gun"])


def order_of(viewer):
    return [row.card.id for row in fight_for(viewer, Order.whole(viewer.campaign)).rows]


def acting(viewer):
    current = fight_for(viewer, Order.whole(viewer.campaign)).current
    return current and current.card.id


def in_turn(gm, *character_ids):
    for rank, key in enumerate(character_ids):
        turns.set_initiative(Intent(gm), character_id=key, initiative=100 - rank)
    turns.give_turn(Intent(gm), character_id=character_ids[0])


@both_games
def test_one_tap_starts_a_fight_with_the_party_and_the_foes_met_or_near(gm, player, foe, client_of):
    ash, where = hero(gm, player, "Ash"), house(gm, foes=[(4, 3), (8, 3), (11, 3)], creature=foe)
    enter(gm, where)
    met, near, far = foes_of(where)
    assert set(BestiaryForm(gm, None).initial["characters"]) == {ash, met, near}
    before = standing(gm)
    with undoes_whole(gm):
        client_of(gm).post(reverse("start-fight", args=["test", where]))
    assert (set(order_of(gm)), set(order_of(player))) == ({ash, met, near}, {ash, met})
    line_up.end_fight(Intent(gm))
    assert standing(gm) == before and far in before


@both_games
def test_whoever_joins_gets_a_token_in_sight(gm, player, foe):
    ash = hero(gm, player, "Ash")
    enter(gm, house(gm))
    wolves = join(gm, ash, foes=2, faces=(6, 2, 1), creature=foe)
    assert set(standing(player)) == {ash, *wolves}
    assert sorted(Character.objects.filter(pk__in=wolves).values_list("tag", flat=True)) == ["1", "2"]


@both_games
def test_a_fight_follows_the_party_to_another_scene(gm, player, foe):
    ash = hero(gm, player, "Ash")
    [wolf] = join(gm, ash, foes=1, faces=(6, 1), creature=foe)
    for where in (house(gm), scene(gm)):
        with undoes_whole(gm):
            enter(gm, where)
        assert [(stage.scene.id, set(stage.pieces)) for stage in open_stages(gm.campaign.pk)] == [
            (where, {ash, wolf})
        ]


@both_games
def test_those_in_another_scene_go_on_exploring(gm, player, teammate, foe):
    ash, birch, where = (
        hero(gm, player, "Ash"),
        hero(gm, teammate, "Birch"),
        house(gm, foes=[(4, 3)], creature=foe),
    )
    enter(gm, where)
    enter(gm, scene(gm), character_ids=[birch])
    line_up.start(Intent(gm), scene_id=where)
    move(teammate, birch, (11, 7)), move(teammate, birch, (0, 0))
    assert order_of(teammate) == [ash] and len(order_of(player)) == 2


@both_games
def test_a_foe_that_only_a_teammate_sees_is_named_nowhere(gm, player, teammate, foe, client_of):
    ash, birch, where = (
        hero(gm, player, "Ash"),
        hero(gm, teammate, "Birch"),
        house(gm, foes=[(9, 3)], creature=foe),
    )
    enter(gm, where)
    place(gm, birch, (8, 3))
    [wolf] = foes_of(where)
    line_up.start(Intent(gm), scene_id=where)
    in_turn(gm, wolf, birch, ash)
    assert (acting(player), acting(teammate)) == (None, wolf)
    turns.delay(Intent(gm), character_id=wolf, round=1)
    if gm.campaign.system == "zone":
        strike(Intent(gm), wolf, birch), strike(Intent(gm), birch, wolf, "t-pistol")
    else:
        hit(Intent(gm), wolf, birch), hit(Intent(gm), birch, wolf, "t-gun")
    assert "Someone unseen → Birch" in told(player) and "Birch → someone unseen" in told(player)
    assert "Wolf → Birch" in told(teammate)
    shown = told(player) + client_of(player).get(reverse("table", args=["test"])).text
    assert "Wolf" not in shown and wolf not in shown
    assert [t.card.id for t in targets_for(player, kept_figure(player, ash), view_round(player, ash))] == [
        birch
    ]


@both_games
def test_walking_out_of_sight_neither_gives_nor_takes_a_turn(gm, player, foe):
    ash = hero(gm, player, "Ash")
    [wolf] = join(gm, ash, foes=1, faces=(6, 1), creature=foe)
    lay_out(gm, {ash: (0, 0), wolf: (5, 3)})
    wall(gm, 4, 0, 4, 2)
    in_turn(gm, ash, wolf)
    start = Clock.objects.get().seconds
    end_turn(player)
    with undoes_whole(gm):
        assert "Round 2, turn: Ash" in told(player, move(gm, wolf, (5, 1)))
    assert (acting(player), acting(gm), Clock.objects.get().seconds) == (ash, wolf, start + 6)
    assert "move is already spent" in told(gm, move(gm, wolf, (5, 3)))  # still its turn of round 1
    end_turn(gm), end_turn(player)
    assert (acting(player), Order.whole(gm.campaign).fight.round, Clock.objects.get().seconds) == (
        wolf,
        2,
        start + 6,
    )


def test_a_shot_from_the_dark_names_no_shooter_unless_it_gives_the_position_away(gm, player):
    ash, sniper = (
        hero(gm, player, "Ash"),
        foes_of(where := scene(gm, foes=[(6, 3)], daylight="dark", creature={**THUG, "name_ru": "Sniper"}))[
            0
        ],
    )
    enter(gm, where)
    said = told(player, strike(rolling(gm, 1, 3), sniper, ash))
    assert "Someone unseen → Ash" in said and "Sniper" not in said and sniper not in standing(player)
    assert "Sniper comes into view" in told(player, strike(rolling(gm, 1, 4), sniper, ash))
    assert standing(player)[sniper] == (6, 3)


def test_zone_reads_darkness_and_cover_from_the_scene(gm, player, client_of):
    ash, where = hero(gm, player, "Ash"), scene(gm, low=[(5, 0, 5, 8)], foes=[(5, 3)], daylight="dusk")
    enter(gm, where)
    [thug] = foes_of(where)
    address = reverse("zone-attack", args=["test", ash, item_of(gm, ash, "t-pistol").pk])
    dialog = client_of(player, htmx=True).get(address).text
    assert "needs 5" in dialog and "Darkness" in dialog and 'name="circumstances"' not in dialog
    assert "Darkness" in told(player, strike(Intent(player), ash, thug, "t-pistol"))
    said = told(gm, strike(rolling(gm, 2), ash, thug, "t-pistol", poor_light="no", cover="no"))
    assert "Darkness" not in said and "< 4" in said


@horror
def test_horror_reads_them_too_at_the_campaigns_rates(gm, player, foe, client_of):
    ada = hero(gm, player, "Ada")
    where = scene(gm, low=[(5, 0, 5, 8)], foes=[(5, 3)], daylight="dusk", creature=foe)
    enter(gm, where)
    [wolf] = foes_of(where)
    change_rule(Intent(gm), rule="poor_light_penalty", values={"poor_light_penalty": 20, "cover_penalty": 5})
    address = reverse("horror-attack", args=["test", ada, key_of(gm, ada, "t-gun")])
    dialog = client_of(player, htmx=True).get(address).text
    assert ">25%<" in dialog and 'name="cover"' not in dialog  # 50 − 20 − 5
    assert "90 > 15" in told(player, hit(rolling(player, 90), ada, wolf, "t-gun"))  # and 10 for Agility 7
    client_of(gm).post(address, {"target": wolf, "poor_light": "no", "faces": "90"})
    assert "90 > 35" in told(player)
