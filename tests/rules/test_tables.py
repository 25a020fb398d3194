"""Lists as people paste them, and rolls on them."""

from fractions import Fraction

import pytest

from rules.dice import Faces, RandomDice
from rules.errors import RuleError
from rules.tables.reading import read
from rules.tables.rolling import MOST_ROWS, Thing, roll


def rows(text):
    table = read(text)
    assert not table.faults
    return table.die.name, [(row.span, row.text) for row in table.rows]


@pytest.mark.parametrize(
    "text",
    [
        "Волки\nДождь\n3 бандита",
        "\ufeffВолки\r\n\r\nДождь \r\n3\u00a0бандита\r\n",
        "- Волки\n- Дождь\n- 3 бандита",
        "Встречи\n•\tВолки\n•\tДождь\n•\t3 бандита",
        "Встречи:\n* **Волки**\n* Дождь\n* 3\n  бандита",
        "1. Волки\n2. Дождь\n3. 3 бандита",
        "1.Волки\n2.Дождь\n3. 3 бандита",
        "1. Волки\n1. Дождь\n1. 3 бандита",
        "1) Волки\n2) Дождь\n3) 3 бандита",
        "1 Волки\n2 Дождь\n3 3 бандита",
        "1 — Волки\n2 — Дождь\n3 — 3 бандита",
        "1: Волки\n2: Дождь\n3: 3 бандита",
        "1;Волки\n2;Дождь\n3; 3 бандита",
        "1\nВолки\n2\nДождь\n3\n3 бандита",
        "к3\nВолки\nДождь\n3 бандита",
        "d3 Встречи\nВолки\nДождь\n3 бандита",
        "## Встречи (1д3)\n\nВолки\nДождь\n3 бандита",
        "№\tЧто\t\n1\tВолки\t\n2\tДождь\t\n3\t3 бандита\t",
        'Бросок\tЧто\n1\tВолки\n2\tДождь\n3\t"3\nбандита"',
        "1\tВолки\t3\t3 бандита\n2\tДождь",
        "| dice: 1d3 | Что |\n|:-:|---|\n| **1** | Волки |\n| 2 | Дождь |\n| 3 | 3 бандита |\n^vstrechi",
        "d3 | Что\n--|--\n1 | Волки\n2 | Дождь\n3 | 3 бандита",
        "| Что |\n| --- |\n| Волки |\n| Дождь |\n| 3 бандита |",
        "---\ntags: стол\n---\n1. Волки\n2. Дождь\n3. 3 бандита",
    ],
)
def test_the_same_list_however_it_is_pasted(text):
    assert rows(text) == ("d3", [("1", "Волки"), ("2", "Дождь"), ("3", "3 бандита")])


@pytest.mark.parametrize(
    ("text", "die", "spans"),
    [
        ("1-3 а\n4-5 б\n6 в", "d6", "1–3 4–5 6"),
        ("1 - 3 а\n4 - 6 б", "d6", "1–3 4–6"),
        ("01–05 а\n06–95 б\n96–00 в", "d100", "1–5 6–95 96–100"),
        ("d%\n01—99. а\n00. б", "d%", "1–99 100"),
        ("00-49 а\n50-99 б", "d100-1", "0–49 50–99"),
        ("1-8 а\n9-0 б", "d10", "1–8 9–10"),
        ("2к6\n2-6 а\n7 б\n8+ в", "2d6", "2–6 7 8–12"),
        ("2d6\n2-12 а", "2d6", "2–12"),
        ("1-3 волки: 1-2\n4-6 крысы: 3-8", "d6", "1–3 4–6"),
        ("2-6 а\n7-12 б", "2d6", "2–6 7–12"),
        ("11-36 а\n41-66 б", "d66", "11–36 41–66"),
        ("От\tДо\tЧто\n1\t4\tа\n5\t6\tб", "d6", "1–4 5–6"),
        ("2d6\n6- а\n7-9 б\n10+ в", "2d6", "2–6 7–9 10–12"),
        ("2d6\n10+: а\n7–9: б\n6−: в", "2d6", "2–6 7–9 10–12"),
        ("| 2d6 | Итог |\n|---|---|\n| 6- | а |\n| 7-9 | б |\n| 10+ | в |", "2d6", "2–6 7–9 10–12"),
        ("1- а\n2- б\n3- в\n4- г", "d4", "1 2 3 4"),
        ("2d6\n6 или меньше: а\n7-9: б\n10 или больше: в", "2d6", "2–6 7–9 10–12"),
        ("Слухи\n2d4\nа\nб\nв\nг\nд\nе\nж", "2d4", "2 3 4 5 6 7 8"),
    ],
)
def test_ranges_and_their_dice(text, die, spans):
    name, found = rows(text)
    assert (name, " ".join(span for span, _text in found)) == (die, spans)


@pytest.mark.parametrize(
    "text",
    [
        "Волки\t1-2\nЛисы, две\t3-5\nСовы\t6",
        "| Кто | к6 |\n|--|--|\n| Волки | 1-2 |\n| Лисы, две | 3-5 |\n| Совы | 6 |",
        "Волки (1–2)\nЛисы, две (3–5)\nСовы (6)",
        'Бросок,Кто\n1-2,Волки\n3-5,"Лисы, две"\n6,Совы',
        '"1-2";"Волки"\n"3-5";"Лисы, две"\n"6";"Совы"',
        "1 или 2: Волки\n3, 4, 5: Лисы, две\n6: Совы",
        "1,2 Волки\n3/4/5 Лисы, две\n6 Совы",
        "до 2 — Волки\nот 3 до 5 — Лисы, две\n6 и выше — Совы",
        "d6\n≤2 Волки\n3 to 5 Лисы, две\n≥6 Совы",
        "1–2Волки\n3–5Лисы, две\n6 Совы",
        "1-2%\tВолки\n3-5%\tЛисы, две\n6%\tСовы",
        "1-2.\tВолки\n3-5.\tЛисы, две\n6.\tСовы",
    ],
)
def test_the_same_ranges_however_they_are_spelled(text):
    assert rows(text) == ("d6", [("1–2", "Волки"), ("3–5", "Лисы, две"), ("6", "Совы")])


@pytest.mark.parametrize(
    "lines",
    [
        ["2 волка", "3 бандита", "5 крыс"],
        ["1 медведь", "3 волка", "10 крыс"],
        ["2d6 крыс", "1d4 волка", "Дождь"],
        ["d2 крысы", "d4 волка", "Дождь"],
        ["1-3 волка", "Дождь", "Торговец"],
        ["Дождь", "2 волка", "3 бандита"],
        ["5,45 мм", "7.62 мм", "10% скидки"],
        ["100 рублей", "50 рублей", "200 рублей"],
        ["1d6", "2d6", "3d6"],
        ["Волки (1-3)", "Крысы (2-8)", "Медведь (1)"],
        ["Нож — 1", "Хлеб — 2", "Соль — 3"],
        ["1 или 2 волка", "3 или 4 лисы", "Дождь"],
        ["10% скидки", "20% скидки", "50% скидки"],
        ["👩\u200d🔬 учёная", "Дождь", "Волки"],
    ],
)
def test_rows_that_merely_begin_with_a_number_keep_it(lines):
    assert rows("\n".join(lines)) == ("d3", list(zip("123", lines, strict=True)))


@pytest.mark.parametrize(
    ("text", "faults"),
    [
        ("1-2 а\n5-6 б", ["A gap: no row for 3–4 on d6."]),
        ("1-3 а\n3-6 б", ["An overlap: 3 is in lines 1 and 2."]),
        ("d8\n1. а\n2. б\n4. в", ["A gap: no row for 3, 5–8 on d8."]),
        ("d4\nа\nб\nв", ["A gap: no row for 4 on d4."]),
        ("2d6\n1 а\n2-12 б", ["Line 2: 1 is beyond 2d6."]),
        ("d6\n1-3 а\n6-4 б", ["Line 3: 6–4 runs backwards.", "A gap: no row for 4–6 on d6."]),
        ("а\t1-3\nб\t5-6", ["A gap: no row for 4 on d6."]),
        ("1. а\n2.", ["Line 2 has a number and no words."]),
    ],
)
def test_gaps_and_overlaps_are_named(text, faults):
    assert [str(fault) for fault in read(text).faults] == faults


def test_a_heading_gives_the_title_and_two_dice_their_curve():
    table = read("Слухи в баре (2к6)\n2-6 а\n7 б\n8-12 в")
    assert table.title == "Слухи в баре"
    assert [table.chance_of(row) for row in table.rows] == [
        Fraction(15, 36),
        Fraction(1, 6),
        Fraction(15, 36),
    ]


def test_a_list_past_the_limit_is_refused():
    with pytest.raises(RuleError, match="at most 1000 rows"):
        read("а\n" * 1001)


DOG, BOLT = Thing("dog", True), Thing("bolt", False)
KNOWN = {"Пёс": DOG, "Болт": BOLT, "Цвет": read("рыжий\nсерый")}


@pytest.mark.parametrize(
    ("row", "faces", "text", "things"),
    [
        ("2d6 ворон и [[1к4+1]] галки", (3, 4, 2), "7 ворон и 3 галки", []),
        ("1d6×10 рублей, урон `2d6`, бункер Д6", (4,), "40 рублей, урон 2d6, бункер Д6", []),
        ("1d4 [[Пёс|Псы]] и [[Болт]] x 3", (2,), "Псы × 2 и Болт × 3", [(DOG, 2), (BOLT, 3)]),
        ("[[Цвет]] [[Пёс]] у [[Мост|моста]]", (2,), "серый Пёс у моста", [(DOG, None)]),
        ("2-4 [[Пёс]]", (3,), "Пёс × 4", [(DOG, 4)]),
        ("2 × [[Цвет]], 3 [[Цвет]]", (1, 2, 1), "рыжий; серый, 3 рыжий", []),
        ("Шорох %%это [[Пёс]]%% в кустах", (), "Шорох в кустах", [(DOG, None)]),
    ],
)
def test_a_row_holds_dice_things_and_tables(row, faces, text, things):
    dice = Faces(1, *faces)
    outcome = roll("Т", read(f"1. {row}\n2. —"), KNOWN.get, dice)
    assert (outcome.text, outcome.things, list(dice.left)) == (text, things, [])


@pytest.mark.parametrize("row", ["ещё [[Т]]", "[[Т]] [[Т]] 100d6", "1000 × [[Т]]"])
def test_circles_and_explosions_are_bounded(row):
    table = read(f"- {row}")
    outcome = roll("Т", table, {"Т": table}.get, RandomDice(1))
    assert outcome.cut_short
    assert sum(step.what == "Т" for step in outcome.steps) <= MOST_ROWS
    assert sum(len(step.faces) for step in outcome.steps) < 300
