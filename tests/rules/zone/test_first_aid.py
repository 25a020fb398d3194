from fractions import Fraction

import pytest

from rules.dice import Faces
from rules.zone import first_aid
from rules.zone.wounds import Bleeding
from tests.rules.zone.cast import stalker

OPEN = [Bleeding(severity=1, per_turn=2, turns=2), Bleeding(3, 4, 5), Bleeding(2, 6, 1)]


@pytest.mark.parametrize(("remedy", "places"), [(0, [1]), (1, [0]), (2, [0, 2]), (4, [0, 1, 2])])
def test_a_remedy_stops_all_that_it_can_and_bare_hands_go_to_the_costliest(remedy, places):
    assert first_aid.tended(OPEN, remedy) == places


def test_a_remedy_that_is_strong_enough_needs_no_roll():
    assert first_aid.chance_to_stop(stalker(), severity=2, remedy=2) == 1


@pytest.mark.parametrize("severity", [1, 2, 3, 4])
def test_the_chance_shown_is_the_share_of_faces_that_succeed(severity):
    healer = stalker(skills={"medicine": 40})
    passed = sum(first_aid.roll_bandaging(healer, severity, Faces(face)).success for face in range(1, 7))
    assert 0 < passed < 6
    assert first_aid.chance_to_stop(healer, severity, remedy=0) == Fraction(passed, 6)
