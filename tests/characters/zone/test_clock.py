"""The GM passes time. Stalkers have 150 health, 50 mental energy and 15% against radiation."""

import random

import pytest
from django.urls import reverse

from campaigns.actions.time import pass_time, set_date
from campaigns.actions.undo import undo
from campaigns.engine import Intent, Refusal
from campaigns.engine.clock import DAY, HOUR
from campaigns.models import Clock
from characters.zone.actions.hazards import damage
from characters.zone.selectors import zone_figure
from tests.hazards import affect, cut, set_vitals, vitals
from tests.helpers import game_state, rolling, told, undoes_whole
from tests.zone import end_turn, join, stalker, stock


@pytest.fixture
def ash(gm, player):
    return stalker(gm, player)


def with_stone(gm, owner=None, name="Birch", **columns):
    stock("t-stone", kind="misc", **columns)
    return stalker(gm, owner, name, carrying=["t-stone"])


@pytest.mark.parametrize(("rest", "health"), [("", 50), ("field", 60), ("safe", 90), ("doctor", 130)])
def test_two_days_heal_by_the_kind_of_rest(gm, ash, rest, health):
    set_vitals(gm, ash, health=50)
    with undoes_whole(gm):
        pass_time(Intent(gm), seconds=2 * DAY, rest=rest)
    assert vitals(gm, ash)[0] == health


def test_only_sleep_restores_mental_energy(gm, ash):
    set_vitals(gm, ash, mental=3)
    pass_time(Intent(gm), seconds=8 * HOUR, rest="safe")
    assert vitals(gm, ash)[1] == 3
    pass_time(Intent(gm), seconds=8 * HOUR, sleep=True)
    assert vitals(gm, ash)[1] == 50


def test_bleeding_runs_out_and_the_wound_heals_in_one_short_entry(gm, player, ash):
    cut(gm, ash)
    with undoes_whole(gm):
        entry = pass_time(Intent(gm), seconds=365 * DAY, rest="field").entry
    figure = zone_figure(gm, ash)
    assert (figure.health, figure.bleedings, figure.character.zone_wounds.count()) == (150, [], 0)
    assert "Ash: health 130 → 150, bleeding −20, now stopped" in told(player, entry)
    assert len(entry.lines) == 3


def test_the_clock_stops_short_of_a_death_and_tells_the_gm_why(gm, player, ash):
    cut(gm, ash)
    set_vitals(gm, ash, health=9)
    done = pass_time(Intent(gm), seconds=HOUR)
    assert (done.value, vitals(gm, ash)[0]) == (17, 1)
    assert "Ash is about to bleed to death" in told(gm, done.entry)
    assert "about to" not in told(player, done.entry)
    assert pass_time(Intent(gm), seconds=HOUR).value == 0

    assert pass_time(Intent(gm), seconds=HOUR, heedless=True).value == HOUR
    assert zone_figure(gm, ash).is_dying


def test_an_emitter_irradiates_reveals_resistance_and_stops_short_of_500(gm, player):
    birch = with_stone(gm, player, emission=20)  # 17 an hour
    entry = pass_time(Intent(gm), seconds=6 * HOUR).entry
    assert vitals(gm, birch) == (140, 50, 102)
    assert "reveals Radiation resistance 5" in told(player, entry)
    assert "t-stone" in told(gm, entry) and "t-stone" not in told(player, entry)
    pass_time(Intent(gm), seconds=365 * DAY)
    assert vitals(gm, birch) == (100, 40, 499)


def test_an_unknown_emission_is_rolled_once(gm):
    birch = with_stone(gm, emission_unknown=True)
    with undoes_whole(gm):
        pass_time(rolling(gm, 20), seconds=HOUR)
        pass_time(rolling(gm), seconds=HOUR)
    assert vitals(gm, birch)[2] == 34


def test_an_absorber_draws_radiation_out(gm):
    birch = with_stone(gm, absorbs=3)
    set_vitals(gm, birch, radiation=40)
    pass_time(Intent(gm), seconds=10 * HOUR)
    assert vitals(gm, birch)[2] == 10


def test_effects_that_end_together_leave_health_alone(gm, ash):
    affect(gm, ash, "Tough", 60, max_health=30)
    affect(gm, ash, "Frail", 60, max_health=-30)
    pass_time(Intent(gm), seconds=60)
    assert (vitals(gm, ash)[0], zone_figure(gm, ash).conditions) == (150, [])


@pytest.mark.parametrize("seed", range(4))
def test_time_in_pieces_leaves_the_same_rows_as_one_step(gm, seed):
    chance = random.Random(seed)
    birch = with_stone(gm, emission=chance.randint(1, 9))
    cut(gm, birch)
    set_vitals(gm, birch, radiation=chance.randint(80, 99), mental=10)
    affect(gm, birch, "Sick", chance.randint(1, HOUR), health_per_hour=-7, mental_per_hour=5)
    pieces = [chance.randint(1, most) for most in (10, 20, HOUR, HOUR, 9 * HOUR)]

    def state():
        rows = game_state()
        drifts = [row["parts"] for row in rows.pop("characters.ZoneDrift").values()]
        damage = sum(row["amount"] for row in rows.pop("characters.ZoneTally").values())
        return rows, drifts, damage

    entry = pass_time(Intent(gm), seconds=sum(pieces), rest="safe").entry
    whole = state()
    undo(Intent(gm), entry_id=entry.pk)
    for piece in pieces:
        pass_time(Intent(gm), seconds=piece, rest="safe")
    assert state() == whole


def test_a_round_bleeds_fighters_and_bystanders_once_each(gm, ash):
    birch = stalker(gm, name="Birch")
    cut(gm, ash)
    cut(gm, birch)
    join(gm, ash, faces=[3])
    end_turn(gm)
    assert (vitals(gm, ash)[0], vitals(gm, birch)[0]) == (126, 126)


def test_rounds_with_an_emitter_do_not_block_the_undo_of_an_earlier_wound(gm):
    birch = with_stone(gm, emission=5)
    join(gm, birch, faces=[3])
    wound = damage(rolling(gm, 1), character_ids=[birch], amount=10).entry
    end_turn(gm)
    end_turn(gm)
    undo(Intent(gm), entry_id=wound.pk)
    assert vitals(gm, birch)[0] == 150


def test_setting_the_date_runs_nothing_and_effects_keep_their_time(gm, ash):
    affect(gm, ash, seconds=HOUR)
    with undoes_whole(gm):
        set_date(Intent(gm), moment="1986-04-26T01:00:00")
    pass_time(Intent(gm), until="1986-04-26T01:59:00")
    assert (str(Clock.objects.get()), len(zone_figure(gm, ash).conditions)) == ("26.04.1986 01:59", 1)
    pass_time(Intent(gm), seconds=60)
    assert zone_figure(gm, ash).conditions == []


def test_time_does_not_run_off_the_calendar(gm):
    set_date(Intent(gm), moment="9998-12-31T12:00:00")
    with pytest.raises(Refusal, match="calendar ends"):
        pass_time(Intent(gm), seconds=DAY)


def test_the_dialog_previews_without_changing_anything_and_then_applies(gm, ash, client_of):
    set_vitals(gm, ash, health=50)
    client, url = client_of(gm, htmx=True), reverse("pass-time", args=[gm.campaign.slug])
    answers = {"length": "other", "days": 1, "hours": 12, "rest": "safe", "day": "nonsense"}
    before = game_state()
    assert "health 50 → 80" in client.post(url, {**answers, "preview": 1}).text
    assert game_state() == before
    client.post(url, answers)
    assert vitals(gm, ash)[0] == 80


@pytest.mark.parametrize(
    ("answers", "error"),
    [
        ({"length": "other"}, "Say how much time passes"),
        ({"length": "other", "days": 10**30}, "less than or equal to 36500"),
        ({"length": "until", "day": "1900-01-01"}, "only runs forward"),
        ({"length": "set"}, "Choose a date"),
        ({"length": "set", "day": "9999-12-31"}, "calendar ends"),
    ],
)
def test_a_bad_length_is_explained(gm, client_of, answers, error):
    response = client_of(gm, htmx=True).post(reverse("pass-time", args=[gm.campaign.slug]), answers)
    assert (response.status_code, error in response.text) == (422, True)
