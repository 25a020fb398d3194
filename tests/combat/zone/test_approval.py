"""Real actions in a campaign where the GM approves each one."""

from campaigns.actions.approvals import approve
from campaigns.actions.house_rules import change_rule
from campaigns.engine import Intent
from campaigns.selectors.approvals import waiting_for
from characters.zone.actions.checks import check
from tests.helpers import rolling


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
