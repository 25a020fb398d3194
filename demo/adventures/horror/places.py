"""Serebryanka on the map."""

from typing import NamedTuple

from demo import mapping
from demo.adventures.author import Author
from demo.adventures.words import Ref, t


class Places(NamedTuple):
    station: Ref
    cemetery: Ref
    house: Ref


def write(a: Author) -> Places:
    a.built_in_map(12_000)
    mapping.road(a.gm, t("Погостная дорога", "Churchyard Lane"), (42, 44), (37, 47), (31, 51))
    mapping.road(a.gm, t("Соборная улица", "Cathedral Street"), (31, 51), (39, 52), (46, 51))
    return Places(
        station=a.place(
            t("Серебрянка", "Serebryanka"),
            (42, 44),
            t(
                "Конец ветки. Поезд ходит раз в сутки, в шесть десять утра.",
                "The end of the line. There is one train a day, at ten past six in the morning.",
            ),
            "settlement",
            threat=1,
        ),
        cemetery=a.place(
            t("Старый погост", "The old churchyard"),
            (31, 51),
            t(
                "Берёзы, сторожка и часовня, в которой давно не служат.",
                "Birches, a watchman's hut, and a chapel where no service has been held for years.",
            ),
        ),
        house=a.place(
            t("Фотография Вельца", "Weltz's studio"),
            (46, 51),
            t(
                "Последний дом у реки. Ставни не открывали семь лет.",
                "The last house by the river. Its shutters have not been opened in seven years.",
            ),
            threat=4,
        ),
    )
