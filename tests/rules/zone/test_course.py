"""One body through time."""

from copy import deepcopy
from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from rules.explain import Named, Source
from rules.zone.body import Body
from rules.zone.course import Course, Level
from rules.zone.healing import Rest
from rules.zone.terms import Stat
from rules.zone.wounds import Bleeding

HOUR, DAY = 3600, 86400


def course(health=100, radiation=0, effects=(), now=0, **options):
    """All stats 5: 150 health, 50 mental energy, 15% against radiation. `effects` are (end, modifiers)."""
    timed = [(end, Source(Named(str(n)), modifiers)) for n, (end, modifiers) in enumerate(effects)]
    body = Body(dict.fromkeys(Stat, 5), sources=tuple(source for _end, source in timed))
    return Course(now, body, Level(health), Level(20), Level(radiation), endings=timed, **options)


def after(seconds, **options):
    running = course(**options)
    running.run(seconds)
    return running


def test_a_field_day_heals_5_and_part_of_a_point_is_kept():
    assert after(DAY, rest=Rest.FIELD).health == Level(105)
    assert after(HOUR, rest=Rest.FIELD).health == Level(100, Fraction(5, 24))
    assert after(DAY).health == Level(100)


def test_a_drug_speeds_healing_only_while_it_lasts():
    assert after(2 * DAY, rest=Rest.FIELD, effects=[(DAY // 2, {"healing_per_day": 20})]).health.value == 120


def test_poison_takes_no_point_before_it_has_earned_one():
    poison = [(DAY, {"health_per_hour": -3})]
    assert [after(seconds, effects=poison).health.value for seconds in (1199, 1200)] == [100, 99]


def test_the_moment_of_a_lethal_dose_is_known_to_the_second():
    ended = after(DAY, radiation=499, emission=7)
    assert (ended.now, ended.alive) == (606, False)  # 3600 / (7 × 0.85) = 605.04


def test_health_lost_to_sickness_heals_only_once_the_band_is_left():
    # 104 falls to 99 in five hours; the doctor then has 3 hours at 40 a day.
    ended = after(8 * HOUR, health=140, radiation=104, emission=-1, rest=Rest.DOCTOR)
    assert (ended.radiation.value, ended.health.value) == (96, 145)


def test_each_bleeding_takes_its_own_turns():
    assert after(HOUR, bleedings=[Bleeding(1, 4, 3), Bleeding(2, 5, 1)]).health.value == 83


def test_a_century_takes_as_many_steps_as_it_has_events(monkeypatch):
    steps, rates = [], Course._rates
    monkeypatch.setattr(Course, "_rates", lambda self: steps.append(self.now) or rates(self))
    after(36500 * DAY, radiation=250, emission=-1, rest=Rest.SAFE, effects=[(600, {"max_health": 5})])
    assert steps == [0, 600, 51 * HOUR, 151 * HOUR]


MODIFIERS = st.dictionaries(
    st.sampled_from(
        [
            "healing_per_day",
            "health_per_hour",
            "health_per_round",
            "mental_per_hour",
            "radiation_per_hour",
            "max_health",
            "protection.radiation",
            "stat.perception",
        ]
    ),
    st.integers(-40, 40),
    max_size=3,
)
LENGTHS = st.one_of(st.integers(1, 40), st.integers(1, 2 * DAY))


@given(
    start=st.builds(
        course,
        health=st.integers(1, 150),
        radiation=st.integers(0, 499),
        effects=st.lists(st.tuples(LENGTHS, MODIFIERS), max_size=3),
        now=st.integers(0, 5),
        rest=st.sampled_from([None, *Rest]),
        emission=st.integers(-20, 20),
        bleedings=st.lists(st.builds(Bleeding, st.just(1), st.integers(1, 6), st.integers(1, 6)), max_size=2),
    ),
    pieces=st.lists(LENGTHS, min_size=2, max_size=6),
)
def test_time_in_pieces_equals_one_step(start, pieces):
    whole, split, moment = deepcopy(start), deepcopy(start), start.now
    whole.run(start.now + sum(pieces))
    for piece in pieces:
        moment += piece
        split.run(moment)
    assert split == whole
