from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.explain import Named
from rules.trade import Counter, Haggle, Piece, due, shares
from rules.zone.prices import prices
from rules.zone.settings import DEFAULTS, Settings

rates = st.builds(
    Settings,
    trader_pays_percent=st.integers(0, 100),
    charm_price_percent=st.integers(0, 20),
    attitude_price_percent=st.integers(0, 50),
)
people = st.tuples(st.integers(-3, 3), st.integers(-200, 200))


def test_a_price_shows_each_step_and_rounds_once():
    # 333 × 3/4 = 249.75; halved, 124.875; with 10%, 137.36; with 10% and 7%, 146.10.
    offer = Haggle(1, 35, DEFAULTS).offers(333, Fraction(3, 4))
    assert [part.value for part in offer.parts] == [333, -84, -125, 13, 9]


def test_nothing_with_a_cost_is_free():
    keen = Haggle(2, 100, DEFAULTS)
    assert Counter(keen, keen).asks(Piece(Named("nut"), 1)).total == 1


@given(rates, people, people, st.integers(0, 10**6), st.fractions(0, 1))
def test_no_two_companions_profit_by_passing_a_thing_between_them(settings, one, other, cost, condition):
    counters = [Counter(Haggle(*person, settings)) for person in (one, other)]
    piece = Piece(Named("thing"), cost, condition=condition)
    assert 0 <= max(c.offers(piece).total for c in counters) <= min(c.asks(piece).total for c in counters)


def test_the_trader_keeps_the_change_either_way():
    assert [due(balance, Fraction(5, 2)) for balance in (11, 10, 0, -11, -2)] == [5, 4, 0, -4, 0]


def test_a_shared_sum_loses_nothing():
    assert shares(101, 3) == [34, 34, 33]


@pytest.mark.parametrize(
    ("cost", "charm", "attitude", "asks", "offers"),
    [
        (30, 5, 0, 30, 15),
        (7, 8, 0, 7, 3),  # 6.30 and 3.85
        (1000, 10, 50, 700, 600),  # the offer would be 650
    ],
)
def test_a_price_is_rounded_the_traders_way_and_capped(cost, charm, attitude, asks, offers):
    deal = prices(cost, charm, attitude, DEFAULTS)
    assert (deal.asks, deal.offers) == (asks, offers)


def test_the_cap_on_an_offer_follows_the_settings():
    settings = Settings(trader_pays_percent=100, charm_price_percent=5, attitude_price_percent=10)
    assert prices(1000, 5, 0, settings).offers == 800
