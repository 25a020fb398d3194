"""Real actions in a campaign where the GM approves each one."""

import pytest

from campaigns.actions.approvals import approve
from campaigns.actions.house_rules import change_rule
from campaigns.engine import Intent, Refusal
from campaigns.selectors.approvals import waiting_for
from characters.actions import health, items, sheet
from characters.zone.actions import gear
from characters.zone.actions.checks import check
from tests.helpers import game_state, rolling
from tests.zone import end_turn, strike


def test_a_waiting_player_reads_what_they_asked_and_not_how_it_went(gm, player, arm):
    shoot = arm()
    change_rule(Intent(gm), rule="gm_approves", values={"gm_approves": True})
    assert shoot.fire(6, 4, 1, by=player) == 0
    check(rolling(player, 6), character_id=shoot.hero, key="skill-stealth")
    shot, sneak = waiting_for(player)
    assert (shot.title, sneak.title) == ("Ash → Thug: gun", "Ash, Stealth")
    assert shot.lines == shot.details == []
    approve(Intent(gm), request_id=shot.id)
    assert shoot.foe().health == 78


@pytest.fixture
def watched(gm, arm):
    shoot = arm(foes=2)
    change_rule(Intent(gm), rule="gm_approves", values={"gm_approves": True})
    return shoot


def approve_next(gm):
    approve(Intent(gm), request_id=waiting_for(gm)[0].id)


@pytest.mark.parametrize("turns_later", [1, 3])
def test_a_shot_approved_after_its_turn_lands_and_leaves_the_next_turn_whole(
    gm, player, watched, turns_later
):
    watched.fire(6, 4, 1, by=player)
    end_turn(player)
    for _ in range(turns_later - 1):
        end_turn(gm)
    approve_next(gm)
    assert watched.foe().health == 78
    for _ in range(3 - turns_later):
        end_turn(gm)
    watched.fire(6, 4, 1, by=player)
    approve_next(gm)
    assert watched.foe().health == 56


def test_two_shots_asked_for_in_one_turn_are_still_one_too_many(gm, player, watched):
    for foe in watched.foes:
        strike(rolling(player, 1), watched.hero, foe, "gun")
    end_turn(player)
    approve_next(gm)
    with pytest.raises(Refusal, match="already spent"):
        approve_next(gm)


CHANGES = {
    "health": lambda intent, at: health.change_health(intent, character_id=at.hero, value=-12),
    "number": lambda intent, at: sheet.edit(intent, character_id=at.hero, key="cash", value=9000),
    "item": lambda intent, at: items.add_item(intent, character_id=at.hero, key="t-rounds"),
    "unload": lambda intent, at: gear.unload(intent, **at.ids()),
}


@pytest.mark.parametrize("change", CHANGES)
def test_changes_that_roll_nothing_wait_too(gm, player, watched, change):
    before = game_state()
    CHANGES[change](Intent(player), watched)
    assert game_state() == before
    approve_next(gm)
    assert game_state() != before


def test_a_sheets_words_never_wait(gm, player, watched):
    sheet.edit(Intent(player), character_id=watched.hero, key="name", value="Rowan")
    assert (str(watched.figure), waiting_for(gm)) == ("Rowan", [])
