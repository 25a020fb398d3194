"""The screen for a television, the mark of a player's turn, and a new campaign's first steps."""

import re
from datetime import timedelta

from django.urls import reverse

from campaigns.actions import talk
from campaigns.actions.invitations import invite
from campaigns.engine import Intent
from campaigns.models import Role
from combat.actions import line_up
from tests.factories import MembershipFactory
from tests.grids import lay_out
from tests.helpers import rolling
from tests.zone import end_turn, join, stalker


def page(client, name):
    return client.get(reverse(name, args=["test"]))


def test_the_screen_is_the_same_for_all_and_holds_only_what_is_public(gm, player, spectator, client_of):
    ash = stalker(gm, player)
    [thug] = join(gm, ash, foes=1, faces=(6, 1))
    lay_out(gm, {ash: (2, 2), thug: (4, 4)})
    [lurker] = join(gm, foes=1, faces=(3,), hidden=True)
    talk.roll(rolling(gm, 4), expression="1d6+10")
    talk.roll(rolling(gm, 5, hidden=True), expression="1d6+20")
    talk.roll(Intent(player), expression="1d6+30", whisper_to=gm.user.pk)

    [shown] = {page(client_of(who), "screen").text.partition("<main>")[2] for who in (gm, player, spectator)}
    assert "Turn: Ash" in shown and thug in shown and "1d6+10 = 14" in shown
    assert [text for text in (lurker, "1d6+20", "1d6+30", "hx-post", "move-url") if text in shown] == []


def test_a_turn_is_marked_for_its_player_alone(gm, player, teammate, spectator, client_of):
    def alerted(name):
        everyone = (gm, player, teammate, spectator)
        return [who for who in everyone if 'id="my-turn"' in page(client_of(who), name).text]

    party = stalker(gm, player, "Ash"), stalker(gm, teammate, "Birch")
    assert alerted("my-turn") == []
    join(gm, *party, faces=(6, 1))
    assert alerted("my-turn") == alerted("table") == [player]
    end_turn(gm)
    assert alerted("my-turn") == alerted("table") == [teammate]


def test_a_hidden_foe_does_not_delay_the_alert_and_so_betray_itself(gm, player, client_of):
    join(gm, stalker(gm, player), faces=(1,))
    before = page(client_of(player), "my-turn").text
    join(gm, foes=1, faces=(6,), hidden=True)
    assert "Your turn" in before and page(client_of(player), "my-turn").text == before


def test_the_first_steps_tick_themselves_and_go_after_the_first_fight(gm, outsider, client_of):
    def ticked():
        return [bool(done) for done in re.findall(r'class="mark( done)?"', page(client_of(gm), "table").text)]

    assert ticked() == [False, False, False, False]
    invite(gm, role=Role.PLAYER, lifetime=timedelta(days=1))
    assert ticked() == [True, False, False, False]
    MembershipFactory(campaign=gm.campaign, user=outsider)
    assert ticked() == [True, True, False, False]
    assert "First steps" not in page(client_of(outsider), "table").text
    ash = stalker(gm)
    assert ticked() == [True, True, True, False]
    join(gm, ash, faces=(6,))
    line_up.end_fight(Intent(gm))
    assert ticked() == []
