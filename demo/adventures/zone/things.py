"""The adventure's own items and creatures."""

from typing import NamedTuple

from demo.adventures.author import Author

KEY = ("Ключ дежурного", "Signalman's key")


class Things(NamedTuple):
    """Their keys in the catalogue."""

    key: str
    ticket: str
    minute: str
    inspector: str
    guard: str
    chief: str
    lineman: str


def things(a: Author) -> Things:
    key = a.own(
        "items",
        kind="misc",
        name_ru=KEY[0],
        name_en=KEY[1],
        description_ru="Трёхгранный, с биркой «Пост 12». Отполирован пальцами до блеска.",
        description_en="Three-sided, and tagged “Box 12”. Fingers have worn it bright.",
    )
    ticket = a.own(
        "items",
        kind="misc",
        name_ru="Непробитый билет",
        name_en="Unpunched ticket",
        description_ru="Один взрослый, до Сорок седьмого километра. Детский от него оторван.",
        description_en="One adult, to Kilometre Forty-Seven. The child's half has been torn off.",
    )
    minute = a.own(
        "items",
        kind="artefact",
        name_ru="«Минута»",
        name_en="The Minute",
        description_ru="Всё вокруг чуть-чуть запаздывает, а хозяин успевает. Фонит.",
        description_en="Everything near it runs a little late, except its owner. Radioactive.",
        unidentified_ru="Тёплое реле, которое тикает",
        unidentified_en="A warm relay that ticks",
        quality=7,
        cost=60_000,
        emission=3,
        modifiers={"reaction": 3, "speed": 1},
    )
    inspector = a.own(
        "creatures",
        kind="mutant",
        name_ru="Ревизор",
        name_en="The Inspector",
        description_ru="Сошёл с поезда узнать, почему стоим. Шёл до поста двадцать лет.",
        description_en="He got off to ask why they had stopped. The walk has taken him twenty years.",
        picture=a.face("inspector", "faceless thin peaked uniform"),
        threat=3,
        xp=120,
        health=340,
        skill_level=45,
        sees_unlit=True,
        attack_ru="Компостер",
        attack_en="Ticket punch",
        attack_damage=18,
        modifiers={"protection.bullet": 20},
    )
    guard = a.own(
        "creatures",
        kind="human",
        name_ru="Охранник Института",
        name_en="Institute guard",
        threat=2,
        xp=45,
        health=75,
        skill_level=25,
        gear={"pm": 1, "9x18": 24, "jacket": 1, "bandage": 1},
    )
    chief = a.own(
        "creatures",
        kind="human",
        name_ru="Старший охраны",
        name_en="Head guard",
        threat=2,
        xp=80,
        health=140,
        skill_level=40,
        gear={"tt": 1, "762x25": 24, "vest": 1, "helmet": 1, "army-kit": 1},
    )
    lineman = a.own(
        "creatures",
        kind="human",
        name_ru="Обходчик",
        name_en="Trackwalker",
        threat=1,
        xp=20,
        health=65,
        skill_level=20,
        gear={"sawn-off": 1, "buckshot": 6, "crowbar": 1, "quilted-jacket": 1},
    )
    return Things(key, ticket, minute, inspector, guard, chief, lineman)
