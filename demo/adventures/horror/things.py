"""The adventure's own creatures and items.

No blow is sharp or does more than 4, so none draws blood, and none kills a standing character of Strength 4.
"""

from typing import NamedTuple

from demo.adventures.author import Author
from demo.adventures.horror import pictures
from demo.adventures.words import t

_BLOODLESS = {"bonus.resist_bleeding": 100, "bonus.parry": -100}


class Things(NamedTuple):
    """Keys of the catalogue."""

    townsman: str
    retoucher: str
    faded: str
    shade: str
    flash: str
    key: str


def key_name() -> str:
    return t("Ключ от подвала", "Cellar key")


def write(a: Author) -> Things:
    return Things(
        townsman=a.own(
            "creatures",
            name_ru=t("Обыватель", "Townsperson"),
            description_ru=t("Драться не умеет и не хочет.", "Cannot fight, and has no wish to."),
            strength=4,
            agility=4,
        ),
        retoucher=a.own(
            "creatures",
            name_ru=t("Ретушёр", "Retoucher"),
            description_ru=t("Слаб, но рука у него точная.", "Frail, but his hand is exact."),
            strength=3,
            agility=5,
            skills={"melee": 40},
            attack_ru=t("Игла", "Needle"),
            attack_damage="d4",
        ),
        faded=a.own(
            "creatures",
            name_ru=t("Выцветший", "Faded one"),
            description_ru=t(
                "Человек, которого все забыли. Ищет своё лицо и примеряет чужие.",
                "Someone whom everyone has forgotten. It looks for its face, and tries on other people's.",
            ),
            picture=a.face("faded", "faceless bald dead suit"),
            strength=4,
            agility=4,
            health=8,
            shock=1,
            sees_unlit=True,
            skills={"melee": 50},
            modifiers=_BLOODLESS,
            attack_ru=t("Ищущие пальцы", "Groping fingers"),
            attack_damage="d4",
        ),
        shade=a.own(
            "creatures",
            name_ru=t("Серебряная тень", "Silver shade"),
            description_ru=t(
                "Сделана из чужой памяти. Трескается, как стекло, и режет, как стекло.",
                "Made of other people's memories. It cracks like glass, and cuts like glass.",
            ),
            picture=pictures.negative().store()["file"],
            strength=5,
            agility=6,
            health=30,
            shock=2,
            sees_unlit=True,
            skills={"melee": 80},
            modifiers=_BLOODLESS,
            attack_ru=t("Стеклянные ногти", "Glass nails"),
            attack_damage="d4",
        ),
        flash=a.own(
            "items",
            kind="explosive",
            name_ru=t("Магниевая вспышка", "Flash powder"),
            description_ru=t(
                "Картонный патрон с фитилём. Слепит и обжигает всех, кто рядом.",
                "A cardboard tube with a fuse. It blinds and burns whoever is near.",
            ),
            weight="0.1",
            cost=3,
            damage="2d6",
            blast_radius=1,
        ),
        key=a.own(
            "items",
            kind="misc",
            name_ru=key_name(),
            description_ru=t("Весь в чёрных пятнах от ляписа.", "Stained black with silver nitrate."),
            weight="0.05",
        ),
    )
