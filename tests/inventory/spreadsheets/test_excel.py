"""Tables as Russian Excel wants and leaves them, and calibres as people type them."""

import csv
from datetime import date
from decimal import Decimal
from io import StringIO

import pytest
from django.core.management import call_command

from characters.zone.blank.reading import _name_key
from inventory.horror.models import HorrorItem
from inventory.selectors import matching
from inventory.spreadsheets.plans import carry_out, plan_import
from inventory.zone.models import ZoneItem
from rules.explain import Named
from rules.horror.gear import Gear, Kind
from tests.factories import HorrorItemFactory, ZoneItemFactory
from tests.workbooks import xlsx

pytestmark = pytest.mark.django_db
HEAD = ["Название", "Тип", "Калибр", "Вес, кг"]


def exported(*flags):
    call_command("export_items", "--system", "horror", "--language", "ru", *flags, stdout=(out := StringIO()))
    return out.getvalue()


@pytest.fixture
def rounds():
    return HorrorItemFactory(name_ru="Пули; свинец", kind="ammunition", calibre="7.62", weight="0.025")


def test_the_browser_and_the_flag_give_russian_excel_its_csv_and_it_imports_back(
    rounds, admin_client, tmp_path
):
    page = admin_client.get("/admin/inventory/horroritem/export.csv", headers={"Accept-Language": "ru"})
    exported("--excel", "--output", tmp_path / "a.csv")
    assert page.content == exported("--excel").encode() == (tmp_path / "a.csv").read_bytes()
    rows = csv.DictReader(StringIO(page.content.decode("utf-8-sig")), delimiter=";")
    row = next(row for row in rows if row["Название"] == "Пули; свинец")
    assert (row["Вес штуки, кг"], row["Боеприпас"]) == ("0,025", "'7.62")
    plan = plan_import(HorrorItem, page.content)
    assert (plan.errors, plan.added, plan.changed) == ([], [], []) and plan.unchanged


def test_without_the_flag_the_command_prints_commas_and_points(rounds):
    row = next(row for row in csv.DictReader(StringIO(exported())) if row["Название"] == "Пули; свинец")
    assert (row["Вес штуки, кг"], row["Боеприпас"]) == ("0.025", "7.62")


@pytest.mark.parametrize("typed", ["5.45х39", "5,45x39", "5.45 × 39", "5.45*39", "5,45Х39"])
def test_a_calibre_names_the_same_rounds_however_it_is_typed(typed):
    row = ZoneItemFactory(name_ru="Шарики 5,45×39", kind="ammunition")
    plan = plan_import(ZoneItem, f"Название;Цена\nШарики {typed};77\n".encode())
    assert ([change.row.pk for change in plan.changed], plan.added) == ([row.pk], [])
    assert _name_key(f"Шарики {typed}") == _name_key(row.name_ru) != _name_key("Шарики 54,5×39")
    assert list(matching(ZoneItem.objects.all(), f"шарики {typed.replace(' ', '')}")) == [row]


@pytest.mark.parametrize(
    ("cell", "calibre"),
    [
        (0.45, ".45"),
        ("0,45", ".45"),
        (0.5, ".50"),
        (0.357, ".357"),
        ("7,62", "7.62"),
        (12, "12"),
        (".380", ".380"),
    ],
)
def test_horrors_headers_and_a_calibre_that_became_a_number(cell, calibre):
    plan = plan_import(HorrorItem, xlsx([HEAD, ["Пули", "Патроны", cell, 0.02]]))
    assert (plan.errors, plan.notes) == ([], [])
    carry_out(plan)
    row = HorrorItem.objects.get(name_ru="Пули")
    assert (row.calibre, row.weight) == (calibre, Decimal("0.02"))


@pytest.mark.parametrize("cell", ["июл.62", "Dec-70", date(1962, 7, 1)])
def test_a_calibre_that_became_a_date_is_refused(cell):
    (error,) = plan_import(HorrorItem, xlsx([HEAD, ["Пули", "Патроны", cell, 1]])).errors
    assert "is a date, not a calibre" in error


def test_grams_are_not_taken_for_kilograms():
    plan = plan_import(HorrorItem, "Название;Тип;Вес, г\nСвеча;Прочее;50\n".encode())
    assert plan.notes == ["Column “Вес, г” is not known and was left out."]


def test_a_gun_stored_with_a_number_for_its_calibre_takes_its_rounds():
    gun = Gear(Named("а", "a"), Kind.WEAPON, damage="d8", calibre="0,45", capacity=6)
    takes = [gun.takes(Gear(Named("б", "b"), Kind.AMMUNITION, calibre=each)) for each in (".45", "45", ".44")]
    assert takes == [True, False, False]
