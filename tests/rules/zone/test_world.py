import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.dice import Faces, RandomDice
from rules.zone import stashes
from rules.zone.encounters import roll_encounter
from rules.zone.gear import Kind
from rules.zone.prices import prices
from rules.zone.settings import DEFAULTS, Settings
from rules.zone.stashes import Guard, Line


def test_a_second_pda_is_rolled_again_and_ammunition_takes_its_d4_at_once():
    stash = stashes.roll_stash(3, DEFAULTS, Faces(5, 3, 3, 12, 12, 2, 4, 1))
    assert stash.lines == (Line(Kind.PDA), Line(Kind.AMMUNITION, 4), Line(Kind.WEAPON))
    assert (stash.size, stash.quality, stash.quality_cap) == (5, 3, 6)


@given(st.integers())
def test_no_stash_holds_money_or_a_pda_twice(seed):
    kinds = [line.kind for line in stashes.roll_stash(1, DEFAULTS, RandomDice(seed)).lines]
    assert max(kinds.count(Kind.MONEY), kinds.count(Kind.PDA)) <= 1


def test_quality_hides_then_locks_then_traps():
    guards = [stashes.roll_stash(1, DEFAULTS, Faces(1, 1, quality, 1)).guards for quality in range(1, 7)]
    assert list(map(len, guards)) == [0, 0, 1, 2, 2, 3]
    assert guards[3] == (Guard.HIDDEN, Guard.LOCKED)


def test_guards_may_be_rolled_apart():
    assert stashes.roll_stash(1, DEFAULTS, Faces(1, 1, 6, 1, 2, 3, 6), guards_apart=True).guards == (
        Guard.TRAPPED,
    )


def test_a_bodys_level_stands_for_threat_up_to_5_and_it_has_no_size_roll():
    body = stashes.roll_body(12, DEFAULTS, Faces(1, 2, 6), backpack=True)
    assert (body.size, body.quality_cap, body.guards, body.lines) == (4, 7, (), (Line(Kind.FOOD),))


def test_an_item_takes_the_lower_of_two_dice_and_money_grows_with_quality():
    assert stashes.roll_item_quality(7, DEFAULTS, Faces(7, 3)) == 3
    assert stashes.roll_money(3, DEFAULTS, Faces(4)) == 1200


def test_armour_does_not_fit_a_pocket_unless_it_says_so():
    assert [stashes.fits(Kind.ARMOUR, size, stashes.POCKETS_SIZE) for size in (None, 2)] == [False, True]


def test_table_15_gives_the_encounter():
    met = " ".join(roll_encounter(Faces(face)) for face in range(1, 13))
    assert met == "neutral enemy neutral enemy neutral enemy message enemy skirmish corpse location gm_choice"


def test_a_message_reaches_nobody_without_a_radio():
    assert [roll_encounter(Faces(face), has_comms=False) for face in (7, 9)] == ["nothing", "skirmish"]


@pytest.mark.parametrize(
    ("charm", "attitude", "asks", "offers"),
    [(5, 0, 1000, 500), (8, 0, 900, 550), (5, -100, 1200, 400), (10, 100, 600, 600)],
)
def test_charm_and_attitude_move_prices(charm, attitude, asks, offers):
    deal = prices(1000, charm, attitude, DEFAULTS)
    assert (deal.asks, deal.offers) == (asks, offers)


@given(st.integers(0, 10**6), st.integers(1, 10), st.integers(-300, 300), st.integers(0, 100))
def test_no_trader_buys_for_more_than_it_sells(cost, charm, attitude, share):
    deal = prices(cost, charm, attitude, Settings(trader_pays_percent=share))
    assert 0 <= deal.offers <= deal.asks
