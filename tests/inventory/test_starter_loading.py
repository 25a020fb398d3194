"""An upgrade is a data file with more rows in it."""

import pytest

from characters.zone.models import ZoneReputation
from inventory import starter
from inventory.zone.models import ZoneEffect, ZoneItem
from tests.factories import ZoneReputationFactory

PILL = {"name_en": "Pill", "kind": "medicine", "cost": 10, "effects": ["t-calm"]}


@pytest.fixture
def ship(db, monkeypatch):
    def load(**items):
        tables = {ZoneEffect: {"t-calm": {"name_en": "Calm"}}, ZoneItem: items}
        monkeypatch.setattr(starter, "starter_tables", lambda: tables)
        starter.load_starter_tables()

    load(t_pill=PILL)
    return load


def test_an_upgrade_adds_new_rows_with_their_links(ship):
    ship(t_pill=PILL, t_new={**PILL, "name_ru": "Пилюля"})
    new = ZoneItem.objects.get(key="t_new")
    assert ([str(effect) for effect in new.effects.all()], new.folded) == (["Calm"], "пилюля pill")


def test_an_upgrade_keeps_an_admins_edits(ship):
    ZoneItem.objects.filter(key="t_pill").update(cost=99)
    ZoneItem.objects.get(key="t_pill").effects.clear()
    ship(t_pill={**PILL, "cost": 20})
    pill = ZoneItem.objects.get(key="t_pill")
    assert (pill.cost, pill.effects.count()) == (99, 0)


def test_a_deleted_row_stays_deleted_and_new_rows_do_without_it(ship):
    ZoneItem.objects.filter(key="t_pill").delete()
    ZoneEffect.objects.filter(key="t-calm").delete()
    ship(t_pill=PILL, t_new=PILL)
    assert not ZoneItem.objects.filter(key="t_pill").exists()
    assert not ZoneEffect.objects.filter(key="t-calm").exists()
    assert ZoneItem.objects.get(key="t_new").effects.count() == 0


def test_a_new_row_gives_way_to_an_admins_own(db, monkeypatch):
    ZoneReputationFactory(name_en="Ours", lowest=777)
    shipped = {ZoneReputation: {"t-band": {"name_en": "Theirs", "lowest": 777}}}
    monkeypatch.setattr(starter, "starter_tables", lambda: shipped)
    starter.load_starter_tables()
    assert str(ZoneReputation.objects.get(lowest=777)) == "Ours"
