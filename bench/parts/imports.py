"""Importing and exporting a catalogue of 10,000 items with the real commands, start-up included."""

import csv
import random
import time
from collections.abc import Iterator
from pathlib import Path

from bench.report import Report
from bench.stage import Stage, new_site

TARGET_SECONDS = 10
HEADER = (
    "Название,Тип,Качество,Стоимость,ОС,Урон,Боеприпас,Ёмкость,Особенности,Аксессуары,"
    "Защита от пуль,Радиозащита,Модификаторы,Ресурс,Описание"
)


def write_catalogue(path: Path, rows: int, seed: int) -> None:
    """As Russian Excel saves it. Another seed changes every row and keeps the names."""
    roll = random.Random(seed).randint
    with path.open("w", encoding="cp1251", newline="") as file:
        writer = csv.writer(file, delimiter=";")
        writer.writerow(HEADER.split(","))
        for number in range(rows):
            weapon = [roll(5, 60), "9x21", roll(1, 30), "Автоматическое, Отсечка", "ГЛ, КП", "", "", ""]
            armour = ["", "", "", "", "", f"{roll(0, 90)}%", f"{roll(0, 90)}%", f"Сила +{roll(1, 3)}"]
            kind, figures = ("Оружие", weapon) if number % 2 else ("Броня", armour)
            price = [roll(1, 9), f"{roll(1, 99)} {roll(0, 999):03}", roll(1, 400)]
            writer.writerow(
                [f"Образец {number}", kind, *price, *figures, roll(1, 900), f"Партия {seed}-{number}"]
            )


def run(stage: Stage) -> Iterator[Report]:
    rows = stage.samples(10_000, 200)
    report = Report(f"A catalogue of {rows:,} items", ("Step", "Time"))
    with new_site() as site, new_site() as other:
        first, second, book = (site.folder / name for name in ("first.csv", "second.csv", "all.xlsx"))
        write_catalogue(first, rows, 1)
        write_catalogue(second, rows, 2)
        steps = {
            "CSV, new rows": (site, "import_items", first),
            "CSV, the same again": (site, "import_items", first),
            "CSV, every row changed": (site, "import_items", second),
            "XLSX export": (site, "export_items", "--output", book),
            "XLSX, new rows": (other, "import_items", book),
        }
        for title, (where, *command) in steps.items():
            started = time.perf_counter()
            where.manage(*command, "--system", "zone", "--language", "en")
            seconds = time.perf_counter() - started
            if "import_items" in command:
                met = seconds <= TARGET_SECONDS
                report.add(title, f"{seconds:.1f} s", target=f"≤ {TARGET_SECONDS} s", met=met)
            else:
                report.add(title, f"{seconds:.1f} s")
    yield report
