import pytest
from django.core.exceptions import ImproperlyConfigured
from django.http import Http404
from django.urls import reverse

from campaigns.actions import talk
from campaigns.actions.approvals import approve, decline
from campaigns.actions.house_rules import change_rule
from campaigns.actions.undo import undo
from campaigns.engine import Intent, Refusal, action
from campaigns.engine.perform import KINDS
from campaigns.models import Clock, Membership, Request
from rules.expressions import FreeRoll
from tests.helpers import game_state, rolling, told


@action("tests.wait", amendable=True)
def _wait(act, *, until=None):
    clock = Clock.objects.get(campaign=act.campaign)
    if until is not None and clock.seconds >= until:
        act.object("Too late.")
    seconds = act.dice.roll(1000, FreeRoll.DIE)
    clock.seconds += seconds
    clock.save()
    act.say(f"Waits {seconds} seconds")


@pytest.fixture(autouse=True)
def wait(gm):
    """A game action, in a campaign where the GM approves each one."""
    change_rule(Intent(gm), rule="gm_approves", values={"gm_approves": True})
    return _wait


def test_a_second_action_cannot_take_a_kind(wait):
    with pytest.raises(ImproperlyConfigured, match=r"tests\.wait is taken by .*test_approvals"):
        action("tests.wait")(lambda act: None)
    assert KINDS["tests.wait"].run is wait


def now():
    return Clock.objects.get().seconds


def journal(client, campaign):
    return client.get(reverse("journal", args=[campaign.slug]), headers={"Accept-Language": "en"}).text


def test_a_players_action_waits_and_only_the_gm_sees_its_dice(
    wait, campaign, gm, player, teammate, client_of
):
    before = game_state()
    wait(rolling(player, 777))
    assert game_state() == before
    assert "Waits 777 seconds" in journal(client_of(gm), campaign)
    own = journal(client_of(player), campaign)
    assert "Withdraw" in own
    assert "Waits" not in own
    assert "approval" not in journal(client_of(teammate), campaign)


def test_approval_runs_it_as_the_player_with_the_dice_that_the_gm_saw(wait, gm, player, teammate):
    start = now()
    wait(rolling(player, 777))
    done = approve(Intent(gm), request_id=Request.objects.get().pk)
    assert (now() - start, done.entry.actor) == (777, player.user)
    assert told(teammate, done.entry) == "Waits 777 seconds"
    assert not Request.objects.exists()
    undo(Intent(gm), entry_id=done.entry.pk)
    assert now() == start


def test_a_double_tap_asks_once_and_approves_once(wait, gm, player):
    start = now()
    for _ in range(2):
        wait(rolling(player, 5, token="ask"))
    request_id = Request.objects.get().pk
    for _ in range(2):
        approve(Intent(gm, token="approve"), request_id=request_id)
    assert now() - start == 5


def test_asking_for_the_same_thing_again_is_refused(wait, player):
    wait(rolling(player, 5))
    with pytest.raises(Refusal, match="already waiting"):
        wait(rolling(player, 6))


def test_what_the_rules_refuse_never_reaches_the_gm(wait, player):
    with pytest.raises(Refusal, match="Too late"):
        wait(rolling(player, 5), until=now())
    assert not Request.objects.exists()


def test_a_request_that_has_become_impossible_stays_to_be_declined(wait, gm, player):
    wait(rolling(player, 5), until=now() + 1)
    wait(rolling(gm, 5))
    before, request_id = game_state(), Request.objects.get().pk
    with pytest.raises(Refusal, match="Too late"):
        approve(Intent(gm), request_id=request_id)
    decline(Intent(gm), request_id=request_id)
    assert game_state() == before
    assert "Action declined" in told(player)


def test_the_request_of_a_player_who_has_left_cannot_be_approved(wait, gm, player):
    wait(rolling(player, 5))
    Membership.objects.filter(user=player.user).delete()
    with pytest.raises(Refusal, match="no longer"):
        approve(Intent(gm), request_id=Request.objects.get().pk)


def test_a_player_may_withdraw_only_their_own_and_approve_none(wait, campaign, player, teammate, client_of):
    wait(rolling(player, 5))
    url, data = reverse("answer_request", args=[campaign.slug]), {"request": Request.objects.get().pk}
    assert client_of(player).post(url, {**data, "approve": 1}).status_code == 404
    with pytest.raises(Http404):
        decline(Intent(teammate), request_id=data["request"])
    client_of(player).post(url, data)
    assert not Request.objects.exists()


def test_free_rolls_never_wait(player):
    assert talk.roll(rolling(player, 4), expression="d6").value == 4
