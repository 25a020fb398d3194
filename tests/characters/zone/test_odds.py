"""Every roll shows its chance first. With all stats 5, a stat adds 0 and a skill −1 to a d6."""

import pytest
from django.urls import reverse

from campaigns.engine import Intent
from characters.by_post.actions import ask_roll
from characters.models import RollCall
from tests.hazards import cut
from tests.odds import odds_in, odds_of_calls
from tests.zone import item_of, join, stalker


@pytest.mark.parametrize(
    ("answers", "percent"),
    [
        ({}, 67),  # a d6 with +1 reaches 4 from a 3
        ({"odds": 1, "difficulty": "extreme"}, 33),
        ({"odds": 1, "difficulty": "hard", "situation": -20}, 17),
        ({"odds": 1, "difficulty": "none", "situation": "much"}, 67),
    ],
)
def test_the_chance_follows_the_answers(gm, player, client_of, answers, percent):
    address = reverse("zone-check", args=[gm.campaign.slug, stalker(gm, player, strength=8), "stat-strength"])
    assert f">{percent}%<" in client_of(player).get(address, answers).content.decode()


def test_the_sheet_shows_the_chance_of_a_roll_in_one_tap(gm, player, client_of):
    sheet = client_of(player).get(reverse("sheet", args=["test", stalker(gm, player, strength=8)])).text
    assert "Strength, Modifier +1, Chance 67%" in sheet  # 3 to 6
    assert "Science, Modifier −1, Chance 33%" in sheet  # 5 or 6


@pytest.mark.parametrize(
    ("own", "bandage", "chances"),
    [
        (True, False, ["33%"]),  # severity 2 needs 4, and Medicine is −1
        (True, True, ["100%"]),
        (False, False, ["50%", "33%", "17%", "17%"]),  # another's severity is on a closed sheet
        (False, True, ["100%", "100%", "17%", "17%"]),
    ],
)
def test_first_aid_shows_its_chance_as_far_as_the_wound_is_known(
    gm, player, teammate, client_of, own, bandage, chances
):
    ash = stalker(gm, player, carrying=["t-bandage"])
    patient = ash if own else stalker(gm, teammate, "Birch")
    cut(gm, patient)
    item = item_of(gm, ash, "t-bandage").pk if bandage else ""
    assert odds_in(client_of(player), "zone-treat", ash, target=patient, item=item) == chances


def test_the_gm_sees_each_chance_while_asking_and_the_player_on_the_button(gm, player, client_of):
    ids = [stalker(gm, player, strength=8), stalker(gm, name="Birch")]
    asked = {"character_ids": ids, "check_key": "stat-strength", "difficulty": "hard", "situation": 1}
    assert odds_in(client_of(gm), "ask-roll", **asked) == ["67%", "50%"]  # 5 with +2, and with +1
    assert not RollCall.objects.exists()
    ask_roll(Intent(gm), **asked)
    assert odds_of_calls(client_of(player)) == ["67%"]


def test_a_call_for_a_hidden_resistance_shows_its_chance_to_the_gm_alone(gm, player, client_of):
    ash = stalker(gm, player, resistance=9)
    ask_roll(Intent(gm), character_ids=[ash], check_key="stat-resistance", difficulty="normal")
    assert (odds_of_calls(client_of(gm)), odds_of_calls(client_of(player))) == (["67%"], [])


@pytest.mark.parametrize(
    ("route", "checks"),
    [
        ("zone-anomaly", ["Noticing the anomaly: 67%", "Escaping the anomaly: 33%"]),
        ("zone-mental-attack", [": 50%"]),
        ("zone-damage", ["bleeding: 67%"]),
    ],
)
def test_a_hazard_opens_with_the_chance_of_each_of_its_checks(gm, client_of, route, checks):
    stalker(gm, perception=8, agility=3, endurance=8)
    dialog = client_of(gm).get(reverse(route, args=["test"]), {"difficulty": "normal"}).text
    assert [check for check in checks if check not in dialog] == []


def test_a_hidden_shooter_sees_the_chance_of_being_spotted(gm, player, client_of):
    [thug] = join(gm, stalker(gm, player), foes=1, faces=(1, 6), hidden=True)
    dialog = client_of(gm).get(reverse("zone-attack", args=["test", thug, item_of(gm, thug, "").pk])).text
    assert 'spotted: <b class="figure">50%' in dialog  # 4 or more on a d6


@pytest.mark.parametrize("odd", ["", "none", "\0", "-1", "9" * 30])
def test_unfinished_answers_show_no_odds_and_no_error(gm, client_of, odd):
    ash, client = stalker(gm), client_of(gm)
    names = ("character_ids", "characters", "check_key", "difficulty", "target", "item", "points", "every")
    for route, *arguments in (["ask-roll"], ["zone-treat", ash], ["zone-anomaly"], ["travel"]):
        answer = client.get(
            reverse(route, args=["test", *arguments]), {"odds": 1, **dict.fromkeys(names, odd)}
        )
        assert (answer.status_code, answer.text.strip()) == (200, "")
