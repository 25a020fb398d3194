import io
import re
import zipfile

import pytest
from django.apps import apps
from django.utils import translation

from inventory.horror.models import HorrorItem
from inventory.models import CatalogueRow
from inventory.spreadsheets import files, limits
from inventory.spreadsheets.cells import Unreadable
from inventory.spreadsheets.plans import carry_out, plan_import
from inventory.spreadsheets.tables import Table
from inventory.zone.models import ZoneItem
from tests.factories import ZoneEffectFactory, ZoneItemFactory
from tests.workbooks import cells_of, xlsx

pytestmark = pytest.mark.django_db

HEAD = "Название;Тип;Качество;Стоимость;Аксессуары;Защита от пуль"
GUN, COAT = "Обрез «Ёрш»;Оружие;4;14500;ГЛ, КП;", "Плащ лесника;Броня;2;300;;35"
CLEAN = f"{HEAD}\n{GUN}\n{COAT}\n"
GRID = [line.split(";") for line in CLEAN.splitlines()]
ENGLISH = """Name,Type,Quality,Price,Accessories,Bullet protection
Обрез «Ёрш»,weapon,Fine,14500,"Silencer, reflex_sight",
Плащ лесника,Armor,2,300,,35"""
MESSY = {
    **{
        name: CLEAN.encode(name)
        for name in ("utf-8", "utf-8-sig", "cp1251", "utf-16", "utf-16-be", "mac-cyrillic")
    },
    "tabs": CLEAN.replace(";", "\t").encode(),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "hint": ("sep=^\r\n" + CLEAN.replace(";", "^")).encode("utf-8-sig"),
    "titles": f"Склад, весна\nНазвание;Наш список\n\n{CLEAN}".encode(),
    "capitals": CLEAN.replace(HEAD, HEAD.upper()).replace("Оружие", "ОРУЖИЕ").encode(),
    "repeated header": f"{HEAD}\n{GUN}\n;;;;;\n{HEAD}\n{COAT}\nИтого;;;14800;;\n".encode(),
    "empty columns": "\n".join(";" + ";;".join(row) + ";" for row in GRID).encode(),
    "order": "\n".join(";".join(row[::-1]) for row in GRID).encode(),
    "numbers": CLEAN.replace("14500", "14\xa0500").replace(";35", ";35 %").replace("300", "300,0").encode(),
    "quality by name": CLEAN.replace(";4;", ";качественный;").encode(),
    "english": ENGLISH.encode(),
    "percent cell": xlsx([*GRID[:2], [*GRID[2][:3], 300.0, None, 0.35]], formats={"F3": "0%"}),
    "several sheets": xlsx([["Заметки"]], GRID[:2], GRID[::2]),
}


def imported(data, model=ZoneItem):
    plan = plan_import(model, data if isinstance(data, bytes) else data.encode())
    assert plan.errors == []
    carry_out(plan)
    return plan


def errors_of(data):
    return plan_import(ZoneItem, data if isinstance(data, bytes) else data.encode()).errors


def with_member(data, name, change):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as new:
        for member in old.namelist():
            new.writestr(member, change(old.read(member)) if name in member else old.read(member))
    return out.getvalue()


@pytest.mark.parametrize("form", MESSY)
def test_a_messy_file_gives_what_a_clean_one_does(form):
    assert len(imported(MESSY[form]).added) == 2
    gun, coat = ZoneItem.objects.get(name_ru="Обрез «Ёрш»"), ZoneItem.objects.get(name_ru="Плащ лесника")
    assert (gun.kind, gun.quality, gun.cost) == ("weapon", 4, 14500)
    assert gun.accessories == ["silencer", "reflex_sight"]
    assert (coat.kind, coat.cost, coat.protection_bullet, coat.folded) == ("armour", 300, 35, "плащ лесника")
    assert imported(CLEAN).unchanged == 2


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("Щит;Мебель;1;1;;", "Row 4, column “Тип”: “Мебель” is not known. Possible values: Weapons,"),
        ("Щит;;1;1;;", "Row 4, column “Тип”: A value is needed."),
        ("Щит;Броня;10;1;;", "Row 4, column “Качество”: “10” is not known."),
        ("Щит;Броня;1;1,500;;", "Row 4, column “Стоимость”: “1,500” could mean thousands"),
        ("Щит;Броня;1;5%;;", "Row 4, column “Стоимость”: “5%” is not a whole number."),
        ("Щит;Броня;1;1;;135", "Row 4, column “Защита от пуль”: “135”: Ensure this value is less"),
        ("Щит;Броня;1;1;;0,35", "Row 4, column “Защита от пуль”: “0,35” is not a whole number."),
        ("Щит;Броня;1;1;ГЛ, ЯЯ;", "Row 4, column “Аксессуары”: “ЯЯ” is not known."),
        (";Броня;1;1;;", "Row 4, column “Название”: Give it a name"),
        ("ОБРЕЗ «ЕРШ»;Броня;1;1;;", "Row 4, column “Название”: The same name is already in row 2."),
        ("Щит;Броня;1;1;;5;лишнее", "Row 4, column G: “лишнее” has no header above it."),
    ],
)
def test_a_bad_row_is_named_by_row_column_and_cause(row, message):
    [error] = errors_of(CLEAN + row)
    assert error.startswith(message)


def test_a_row_is_matched_by_folded_name_and_keeps_the_columns_that_the_file_lacks():
    imported(CLEAN)
    plan = imported("Название;Цена;Аксессуары;Цвет\nобрез «ерш»;900;;синий")
    gun = ZoneItem.objects.get(folded="обрез «ерш»")
    assert (gun.cost, gun.quality, gun.accessories) == (900, 4, [])
    assert "Cost: 14500 → 900" in plan.describe(plan.changed[0])
    assert plan.notes == ["Column “Цвет” is not known and was left out."]


def test_an_english_name_in_the_russian_column_finds_its_row_and_renames_nothing():
    row = ZoneItemFactory(name_ru="Черпак", name_en="Ladle", kind="tools")
    imported("Название;Цена\nladle;7")
    row.refresh_from_db()
    assert (row.name_ru, row.name_en, row.cost) == ("Черпак", "Ladle", 7)


def test_namesakes_in_the_catalogue_are_not_guessed_between():
    for cost in (1, 2):
        ZoneItemFactory(name_ru="Черпак", kind="tools", cost=cost)
    assert imported("Название;Цена\nЧерпак;2\nЧерпак;1").unchanged == 2
    assert "Several rows" in errors_of("Название;Цена\nЧерпак;3")[0]


def test_a_weight_takes_a_decimal_comma():
    imported("Название;Тип;Вес штуки\nЧерпак;Медикаменты;0,25", HorrorItem)
    assert str(HorrorItem.objects.get(name_ru="Черпак").weight) == "0.250"


def test_modifiers_and_effects_are_written_in_words():
    calm, _other = (ZoneEffectFactory(name_ru=name) for name in ("Тишь, гладь", "Зуд"))
    head = "Название|Тип|Модификаторы|Эффекты\n"
    imported(f"{head}Оберег|Артефакт|Сила +1, защита от пуль: 10%; Checks: Agility −2|Зуд")
    imported("Название|Эффекты\nОберег|тишь, гладь")
    row = ZoneItem.objects.get(name_ru="Оберег")
    assert row.modifiers == {"stat.strength": 1, "protection.bullet": 10, "check.agility": -2}
    assert list(row.effects.all()) == [calm]
    assert "a name and a whole number" in errors_of(f"{head}Оберег|Артефакт|Сила|")[0]


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_importing_an_export_changes_nothing_in_any_table(language, extension):
    ZoneItemFactory(name_en="Odd  one", kind="misc", gear_points=0, description_ru=" a\r\nb\x07")
    for model in (model for model in apps.get_models() if issubclass(model, CatalogueRow)):
        with translation.override(language):
            data = files.write(Table(model).exported(), extension)
        plan = imported(data, model)
        assert (plan.unchanged, plan.notes) == (model.objects.count(), [])


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_an_export_rebuilds_the_catalogue(extension):
    def specs():
        """Without the ids and keys, which are new after an import."""
        rows = sorted(Table(ZoneItem).stored(), key=lambda row: row["folded"])
        return [
            {k: sorted(v) if isinstance(v, list) else v for k, v in row.items() if k not in ("id", "key")}
            for row in rows
        ]

    imported(CLEAN)
    before, data = specs(), files.write(Table(ZoneItem).exported(), extension)
    ZoneItem.objects.all().delete()
    imported(data)
    assert specs() == before


@pytest.mark.parametrize("text", ["=1+1", "+7 к силе", "-всё", "@склад", "'=уже", "#N/A"])
def test_text_like_a_formula_is_exported_as_text_and_comes_back(text):
    row = ZoneItemFactory(name_ru=text, kind="ammunition", damage=-2)
    rows = Table(ZoneItem).exported({row.pk})
    as_csv, as_xlsx = files.write(rows, "csv"), files.write(rows, "xlsx")
    assert (f",'{text}," in as_csv.decode()) == (text != "#N/A")
    assert [cell.data_type for cell in cells_of(as_xlsx) if cell.value == text] == ["s"]
    for data in (as_csv, as_xlsx):
        ZoneItem.objects.filter(name_ru=text).delete()
        imported(data)
        assert ZoneItem.objects.get(name_ru=text).damage == -2


def test_a_formula_gives_its_saved_result_and_is_refused_without_one():
    data = xlsx([["Название", "Тип", "Цена"], ["Щит", "Броня", "=6*7"]])
    assert errors_of(data)[0].startswith("Row 2, column “Цена”: “=6*7” has no value.")
    imported(with_member(data, "sheet1", lambda xml: re.sub(rb"<v ?/>|<v></v>", b"<v>42</v>", xml)))
    assert ZoneItem.objects.get(name_ru="Щит").cost == 42


UNREADABLE = {
    "is empty": lambda: b"",
    "No header row": lambda: b"a;b\n1;2",
    "not a CSV or XLSX": lambda: CLEAN.encode() + b"\0x",
    "Line 4 has damaged": lambda: (CLEAN + "\ufffd").encode(),
    "encoding is unclear or damaged": lambda: CLEAN.encode() + b"\xff",
    "Row 4: a quotation mark": lambda: f'{CLEAN}"Щит;Броня'.encode(),
    "old XLS": lambda: b"\xd0\xcf\x11\xe0",
    "cannot be opened": lambda: xlsx(GRID)[:-100],
    "larger than 10 MB": lambda: b"a" * (limits.MOST_BYTES + 1),
    "more than 20000 rows": lambda: b"Name\n" + b"a\n" * limits.MOST_ROWS,
    "more than 256 columns": lambda: b"Name" + b",a" * 256,
    "unpacks to more": lambda: with_member(
        xlsx(GRID), "sheet1", lambda xml: xml + b" " * limits.MOST_UNPACKED_BYTES
    ),
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_a_file_that_cannot_be_used_is_refused_with_the_cause(cause):
    with pytest.raises(Unreadable, match=cause):
        errors_of(UNREADABLE[cause]())


@pytest.mark.parametrize("encoding", ["cp866", "koi8-r", "cp1252"])
def test_the_older_encodings_are_read(encoding):
    name = "Épée de café" if encoding == "cp1252" else "Плащ старого лесника"
    text = f"Name;Type\n{name};Armor\n" if encoding == "cp1252" else f"{HEAD}\n{name};Броня;2;300;;35\n"
    assert [str(change.row) for change in imported(text.encode(encoding)).added] == [name]
