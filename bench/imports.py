"""Time the import and export of a catalogue of 10,000 items: python -m bench.imports

Each step is the real command in a process of its own, start-up included, on a fresh data folder.
Exits non-zero when an import takes longer than the target.
"""

import csv
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROWS = 10_000
TARGET_SECONDS = 10
MANAGE = Path(__file__).parent.parent / "manage.py"
HEADER = (
    "Название,Тип,Качество,Стоимость,ОС,Урон,Боеприпас,Ёмкость,Особенности,Аксессуары,"
    "Защита от пуль,Радиозащита,Модификаторы,Ресурс,Описание"
)


def write_catalogue(path: Path, seed: int) -> None:
    """As Russian Excel saves it. Another seed changes every row and keeps the names."""
    roll = random.Random(seed).randint
    with path.open("w", encoding="cp1251", newline="") as file:
        writer = csv.writer(file, delimiter=";")
        writer.writerow(HEADER.split(","))
        for number in range(ROWS):
            weapon = [roll(5, 60), "9x21", roll(1, 30), "Автоматическое, Отсечка", "ГЛ, КП", "", "", ""]
            armour = ["", "", "", "", "", f"{roll(0, 90)}%", f"{roll(0, 90)}%", f"Сила +{roll(1, 3)}"]
            kind, figures = ("Оружие", weapon) if number % 2 else ("Броня", armour)
            price = [roll(1, 9), f"{roll(1, 99)} {roll(0, 999):03}", roll(1, 400)]
            writer.writerow(
                [f"Образец {number}", kind, *price, *figures, roll(1, 900), f"Партия {seed}-{number}"]
            )


def timed(folder: Path, site: str, *arguments: object) -> tuple[float, float, str]:
    """Seconds by the clock, seconds of CPU (0 on Windows), and what the command said."""
    environment = {key: value for key, value in os.environ.items() if key != "DATABASE_URL"}
    environment |= {"PRIVAL_DATA_DIR": str(folder / site), "PYTHONUTF8": "1"}
    start, cpu = time.perf_counter(), sum(os.times()[2:4])
    said = subprocess.check_output(
        [sys.executable, MANAGE, *map(str, arguments)], env=environment, encoding="utf-8"
    )
    return time.perf_counter() - start, sum(os.times()[2:4]) - cpu, said.strip()


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        first, second, book = folder / "first.csv", folder / "second.csv", folder / "all.xlsx"
        write_catalogue(first, 1)
        write_catalogue(second, 2)
        for site in "ab":
            timed(folder, site, "migrate")
        steps = {
            "CSV, new rows": ("a", "import_items", first),
            "CSV, the same again": ("a", "import_items", first),
            "CSV, every row changed": ("a", "import_items", second),
            "XLSX export": ("a", "export_items", "--output", book),
            "XLSX, new rows": ("b", "import_items", book),
        }
        slow = []
        for title, (site, *command) in steps.items():
            wall, cpu, said = timed(folder, site, *command, "--system", "zone", "--language", "en")
            print(f"{title:<24}{wall:6.1f} s  CPU {cpu:4.1f} s  {said}", flush=True)
            if wall > TARGET_SECONDS and "import_items" in command:
                slow.append(title)
    if slow:
        sys.exit(f"Over {TARGET_SECONDS} s: {'; '.join(slow)}.")


if __name__ == "__main__":
    main()
