import pytest
from django.core.exceptions import ValidationError

from characters.horror.models import HorrorAbility, HorrorBodyPart, HorrorFoe, HorrorSymptom, HorrorTraumaKind
from inventory.horror.models import HorrorItem


@pytest.mark.parametrize(
    ("model", "least"),
    [(HorrorAbility, 12), (HorrorSymptom, 10), (HorrorTraumaKind, 5), (HorrorBodyPart, 6), (HorrorFoe, 12)],
)
def test_every_starter_row_is_valid_in_both_languages_and_does_something(db, model, least):
    assert model.objects.count() >= least
    for row in model.objects.all():
        spec = row.spec()
        row.full_clean()
        assert row.spec() == spec  # no gear has dropped out as unknown
        assert row.name_ru and row.name_en and bool(row.description_ru) == bool(row.description_en)
        assert spec.keys() & {"modifiers", "gear", "attack_damage"}


def test_every_starter_firearm_has_ammunition(db):
    calibres = {
        kind: {row.calibre for row in HorrorItem.objects.filter(kind=kind)} - {""}
        for kind in ("weapon", "ammunition")
    }
    assert calibres["weapon"] == calibres["ammunition"]


def test_damage_must_be_dice(db):
    with pytest.raises(ValidationError, match="Cannot read"):
        HorrorItem(name_en="Club", kind="weapon", damage="a lot").full_clean()
