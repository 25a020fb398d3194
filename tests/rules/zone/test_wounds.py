import pytest

from rules.dice import Faces
from rules.zone import wounds
from rules.zone.settings import DEFAULTS, Settings
from rules.zone.wounds import Bleeding, Limits, Location, Severity
from tests.rules.zone.cast import Overruled, stalker


def test_table_9_multiplies_the_damage():
    assert [wounds.wound(10, 0, Faces(face)).damage for face in range(1, 7)] == [10, 10, 15, 15, 20, 30]


def test_damage_is_rounded_down_once_at_the_end():
    wound = wounds.gunshot(7, 10, Faces(4, 3), hits=3)  # 7 × 3 × 1.5 × 0.9 = 28.35
    assert (wound.location, wound.damage) == (Location.TORSO, 28)


@pytest.mark.parametrize("face", [7, 8])
def test_a_gunshot_to_the_head_or_eyes_is_light_only_if_it_grazes(face):
    assert wounds.gunshot(10, 0, Faces(face, 1)).severity is Severity.MEDIUM
    assert wounds.gunshot(10, 0, Faces(face, 1), limits=Limits(grazing=True)).severity is Severity.LIGHT


def test_large_calibre_is_at_least_heavy_unless_the_gm_sets_a_ceiling():
    assert wounds.gunshot(10, 0, Faces(1, 1), large_calibre=True).severity is Severity.HEAVY
    held = wounds.gunshot(10, 0, Faces(1, 6), large_calibre=True, limits=Limits(ceiling=Severity.MEDIUM))
    assert held.severity is Severity.MEDIUM


def test_melee_adds_strength_before_the_multiplier():
    assert wounds.melee(12, 8, 50, Faces(6)).damage == 30


def test_overruled_damage_keeps_the_computed_figure():
    wound = wounds.wound(10, 0, Overruled(6, damage=5))
    assert (wound.damage, wound.computed_damage) == (5, 30)


@pytest.mark.parametrize(
    ("fitted", "hits"), [({}, [1, 2, 3]), ({"muzzle_brake": True}, [2, 3, 3]), ({"bullpup": True}, [1, 1, 2])]
)
def test_a_burst_lands_between_one_round_and_all(fitted, hits):
    assert [wounds.burst_hits(3, Faces(face), **fitted) for face in (1, 2, 3)] == hits


def test_only_a_heavy_wound_that_gets_through_may_bleed():
    cases = ((0, 4), (0, 5), (100, 6))
    assert [wounds.wound(10, armour, Faces(face)).may_bleed for armour, face in cases] == [False, True, False]


def test_endurance_resists_bleeding():
    assert [wounds.resist_bleeding(stalker(endurance=value), Faces(3)).success for value in (7, 8)] == [
        False,
        True,
    ]


def test_bleeding_rolls_severity_then_loss_then_turns():
    assert wounds.start_bleeding(Faces(4, 6, 2)) == Bleeding(severity=4, per_turn=6, turns=2)


def test_stopping_it_is_2_plus_severity_and_scales_with_the_die():
    assert [wounds.bandaging_difficulty(severity, DEFAULTS) for severity in (1, 4)] == [3, 6]
    assert wounds.bandaging_difficulty(2, Settings(check_die=20)) == 11
