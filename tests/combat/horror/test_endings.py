"""What the end of a turn, a round or a fight does in Horror, and the dice that it rolls."""

import pytest
from django.urls import reverse

from campaigns.actions.undo import amend
from campaigns.engine import Intent
from campaigns.models import Entry
from characters.actions.health import change_health
from characters.actions.items import place_item
from characters.horror.actions import aid
from characters.horror.selectors import horror_figure
from combat.actions import line_up
from combat.forecast.entrants import in_the_fight
from combat.horror.actions import moves, throws
from combat.horror.models import HorrorBlow
from rules.forecast import forecast
from rules.horror.body import Stance
from tests.helpers import rolling, told, undoes_whole
from tests.horror_fights import BRUTE, fighter, health, hit, key_of
from tests.zone import end_turn, join


@pytest.fixture
def blow(gm, ada, brute):
    """On Ada's turn a blow of d4 hangs over her, rolled 30. She parries at 50 or under."""
    hit(rolling(gm, 30), brute, ada)
    return HorrorBlow.objects.get().pk


def typed(client, route, *arguments, faces):
    address = reverse(route, args=["test", *arguments])
    assert f'hx-get="{address}"' in client.get(reverse("table", args=["test"])).text
    assert 'name="faces"' in client.get(address).text
    assert client.post(address, {"faces": faces}).status_code == 200
    return Entry.objects.latest("number")


def dice_of(entry):
    return [slot["value"] for slot in entry.slots if slot["sides"]]


@pytest.mark.parametrize("route", ["horror-parry", "end-turn", "end-fight"])
def test_a_parry_takes_dice_from_the_table_and_can_be_changed(gm, ada, blow, client_of, route):
    arguments = {"horror-parry": (ada, blow), "end-turn": (ada, 1), "end-fight": ()}[route]
    entry = typed(client_of(gm, htmx=True), route, *arguments, faces="80 1 1")
    assert dice_of(entry)[:2] == [80, 1]
    assert health(gm, ada) < 15
    amend(Intent(gm), entry_id=entry.pk, values={entry.slots[0]["key"]: 40})
    assert health(gm, ada) == 15


def test_only_the_gm_types_dice_and_one_tap_still_answers(gm, player, ada, blow, client_of):
    client, address = client_of(player, htmx=True), reverse("horror-take-blow", args=["test", ada, blow])
    assert client.get(address).status_code == client.post(address, {"faces": "1"}).status_code == 404
    assert client.post(address).status_code == 200
    assert not HorrorBlow.objects.exists()


def test_a_blast_at_the_end_of_a_turn_takes_dice_from_the_table(gm, ada, brute, client_of):
    aim = {"distance": 5, "near": {brute: 0}}
    throws.throw(rolling(gm, 10, 10), character_id=ada, weapon_key=key_of(gm, ada, "t-bomb"), aim=aim)
    end_turn(gm)
    entry = typed(client_of(gm, htmx=True), "end-turn", brute, 1, faces="4")
    assert health(gm, brute) == 30 - 4
    amend(Intent(gm), entry_id=entry.pk, values={entry.slots[0]["key"]: 2})
    assert health(gm, brute) == 30 - 2


@pytest.mark.parametrize("whole_fight", [True, False])
def test_nobody_stays_crouching_out_of_a_fight(gm, ada, brute, whole_fight):
    moves.move(Intent(gm), character_id=ada, gait="crouch")
    assert horror_figure(gm, ada).stance is not Stance.STANDING
    with undoes_whole(gm):
        line_up.end_fight(Intent(gm)) if whole_fight else line_up.leave(Intent(gm), character_id=ada)
    assert horror_figure(gm, ada).stance is Stance.STANDING


def test_a_full_pair_of_hands_says_what_it_puts_away(gm, player):
    ada = fighter(gm, player, holding=["t-gun", "t-club"], carrying=["t-bomb"])
    done = place_item(Intent(player), character_id=ada, item_id=key_of(gm, ada, "t-bomb"), place="wielded")
    [stowed] = {"t-gun", "t-club"} - {item.key for item in horror_figure(gm, ada).items_in_use}
    assert told(player, done.entry).splitlines() == ["Ada takes in hand: t-bomb", f"Ada puts away: {stowed}"]


def test_the_fallen_bleed_to_death_in_the_forecast_as_in_play(gm, player, teammate):
    """At −3 she has two rounds. Her friend's fists cannot fell the foe so soon, nor can it hurt him much."""
    ada, friend = fighter(gm, player), fighter(gm, teammate, "Bea")
    join(gm, ada, friend, foes=1, faces=(9, 8, 1), creature={**BRUTE, "skill_level": 1, "agility": 1})
    aid.hurt(rolling(gm, 90), character_ids=[ada], damage="6", sharp=True)
    change_health(Intent(gm), character_id=ada, value=-3, relative=False)
    fates = forecast([entrant for _figure, entrant in in_the_fight(gm)], fights=50).fates
    assert [fate.dies.value for fate in fates] == [1, 0]
    for left in (-4, -5):
        end_turn(gm), end_turn(gm)
        assert health(gm, ada) == left
