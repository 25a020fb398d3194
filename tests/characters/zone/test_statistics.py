import pytest

from campaigns.actions.time import pass_time
from campaigns.actions.undo import undo
from campaigns.engine import Intent
from characters.actions import roster
from characters.actions.health import change_health
from characters.zone.actions import aid, hazards, mind, upkeep
from characters.zone.actions.checks import check
from characters.zone.growth import growth_context
from characters.zone.selectors import zone_figure
from tests.hazards import affect
from tests.helpers import rolling, undoes_whole
from tests.zone import THUG, item_of, join, stalker, stock, strike


@pytest.fixture
def ash(gm, player):
    return stalker(gm, player, carrying=["t-pistol", "t-rounds"])


def counts(viewer, pk):
    return {str(label): amount for label, amount in growth_context(zone_figure(viewer, pk))["tallies"]}


def test_a_fight_fills_the_statistics(gm, player, ash):
    [thug] = join(gm, ash, faces=(6, 1), foes=1)
    strike(rolling(gm, 6, 4, 3), ash, thug, "t-pistol")  # (20 + 2) × 1.5
    strike(rolling(gm, 1), ash, thug, "t-pistol")
    strike(rolling(gm, 6, 4, 1), thug, ash)
    assert counts(player, ash) == {
        "Attacks made": 2,
        "Attacks that hit": 1,
        "Rounds fired": 2,
        "Damage dealt": 33,
        "Damage taken": 20,
        "Wounds taken": 1,
    }
    assert counts(gm, thug) == {}


def test_an_earlier_check_is_undone_alone_with_its_count(gm, player, ash):
    first = check(rolling(player, 6), character_id=ash, key="skill-stealth").entry
    for face in (6, 1):
        check(rolling(player, face), character_id=ash, key="skill-stealth")
    undo(Intent(gm), entry_id=first.pk)
    assert counts(player, ash) == {"Checks passed": 1, "Checks failed": 1}


def test_a_hidden_check_leaves_no_count_to_give_it_away(gm, player, ash):
    check(rolling(gm, 6, hidden=True), character_id=ash, key="stat-perception")
    assert counts(player, ash) == {}


@pytest.mark.parametrize(("hidden", "name"), [(False, "Humans (Thug × 2)"), (True, "Someone unseen")])
def test_frags_are_counted_by_victim_and_name_no_hidden_one(gm, player, ash, hidden, name):
    for thug in join(gm, ash, faces=(6, 1, 1), foes=2, creature={**THUG, "health": 10}, hidden=hidden):
        strike(rolling(gm, 6, 4, 1), ash, thug, "t-pistol")
        roster.confirm_death(Intent(gm), character_id=thug)
    assert growth_context(zone_figure(player, ash))["frags"] == [(name, 2)]


def test_damage_taken_counts_every_loss_of_health_but_a_correction(gm, player, ash):
    hazards.damage(Intent(gm), character_ids=[ash], amount=7, roll_severity=False)
    change_health(Intent(gm), character_id=ash, value=-12)
    change_health(Intent(gm), character_id=ash, value=100, relative=False)
    # Heavy, so 20; then a bleeding of 3 a turn for 2 turns.
    hazards.damage(rolling(gm, 5, 1, 1, 3, 2), character_ids=[ash], amount=10)
    affect(gm, ash, seconds=18, health_per_round=-5)
    with undoes_whole(gm):
        pass_time(Intent(gm), seconds=60)
    assert counts(player, ash) == {"Damage taken": 7 + 12 + 20 + 6 + 15, "Wounds taken": 1}


def test_a_save_a_bandaging_and_a_repair_count_as_checks(gm, player):
    stock("t-coat", kind="armour", protection_impact=10, resource=8)
    ash = stalker(gm, player, carrying=["t-coat"])
    hazards.damage(rolling(gm, 5, 1, 1, 3, 2), character_ids=[ash], amount=10, kind="impact")
    aid.treat(rolling(player, 6), character_id=ash)
    upkeep.repair(rolling(player, 1), character_id=ash, item_id=item_of(gm, ash, "t-coat").pk)
    mind.mental_attack(rolling(gm, 6), character_ids=[ash], amount=2, difficulty="normal")
    assert (counts(player, ash)["Checks passed"], counts(player, ash)["Checks failed"]) == (2, 1)
