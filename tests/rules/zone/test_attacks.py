import pytest

from rules.dice import Faces
from rules.explain import Named
from rules.zone import accessories, aiming, attacks, hits
from rules.zone.attacks import Attack, Circumstance, Mode
from rules.zone.gear import Accessory, Feature, Gear, Kind
from rules.zone.terms import Difficulty, Protection, Skill, Why
from tests.rules.zone.cast import Overruled, stalker


def gun(*marks, **figures):
    return Gear(
        Named("Ружьё"),
        Kind.WEAPON,
        features=frozenset(mark for mark in marks if isinstance(mark, Feature)),
        accessories=frozenset(mark for mark in marks if isinstance(mark, Accessory)),
        **{"damage": 20, "skill": Skill.LIGHT_WEAPONS, **figures},
    )


def shot(weapon, *circumstances, **given):
    return Attack(stalker(), weapon, Mode.SINGLE, circumstances=frozenset(circumstances), **given)


@pytest.mark.parametrize(
    ("weapon", "expected"),
    [
        (gun(), "single club"),
        (gun(Feature.AUTOMATIC, Feature.CUT_OFF), "single cut_two cut_three burst club"),
        (gun(skill=Skill.BLADES), "melee"),
        (gun(Feature.CAN_SHOOT, skill=Skill.BLADES), "melee single"),
        (gun(skill=Skill.EXPLOSIVES), "throw"),
    ],
)
def test_modes_follow_the_weapon(weapon, expected):
    assert attacks.modes(weapon) == expected.split()


def test_a_blow_asks_nothing_about_sights():
    assert aiming.circumstances_for(gun(Accessory.SCOPE), Mode.CLUB) == [Circumstance.DARK]


def test_range_and_cover_together_are_extreme():
    assert aiming.difficulty(shot(gun(), Circumstance.FAR, Circumstance.COVER)) is Difficulty.EXTREME


def test_every_contribution_to_accuracy_is_labelled():
    weapon = gun(Feature.SMOOTHBORE, Accessory.SCOPE, Accessory.NIGHT_SIGHT, Accessory.BIPOD)
    parts = aiming.accuracy(shot(weapon, Circumstance.DARK), stalker()).parts[2:]
    assert {part.label: part.value for part in parts} == {
        Why.DARKNESS: -1,
        Accessory.SCOPE: 1,
        Accessory.NIGHT_SIGHT: 1,
        Accessory.BIPOD: -1,
        Feature.SMOOTHBORE: -1,
    }


def test_explosive_ammunition_makes_a_blast_with_no_body_part():
    shell = Gear(Named("Граната"), Kind.AMMUNITION, damage=10, blast_radius=2)
    hit = hits.land(shot(gun(), ammunition=shell), stalker(), Faces(3))
    assert (hit.against, hit.wound.location, hit.wound.damage) == (Protection.BLAST, None, 45)


def test_rubber_bullets_leave_no_wound():
    rubber = Gear(Named("Резина"), Kind.AMMUNITION, features=frozenset({Feature.NON_LETHAL}))
    assert hits.land(shot(gun(), ammunition=rubber), stalker(), Faces()) is None


def test_silence_adds_up_and_the_gm_may_overrule_it():
    quiet = shot(gun(Feature.SILENT, Accessory.SILENCER))
    exposure = aiming.roll_exposure(quiet, Faces(6))
    assert (exposure.total.total, exposure.revealed) == (3, False)
    assert aiming.roll_exposure(quiet, Overruled(6, reveal=True)).revealed


def test_an_underbarrel_weapon_shares_the_sights_but_not_the_silencer():
    launcher = Gear(Named("ПГ"), Kind.GEAR, attaches_as=Accessory.UNDERBARREL_LAUNCHER)
    slung = accessories.slung_under(gun(Accessory.SCOPE, Accessory.SILENCER), launcher)
    assert (slung.accessories, slung.skill) == ({Accessory.SCOPE}, Skill.HEAVY_WEAPONS)


def test_a_laser_in_each_hand_counts_once():
    assert len(accessories.reaction_sources([gun(Accessory.LASER)] * 2)) == 1
