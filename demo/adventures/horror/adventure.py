"""A light burns in a house that has been shut up since its owner's funeral."""

from archives.adventure.bundled import Bundled
from campaigns.engine import Intent
from demo.adventures.author import Author
from demo.adventures.heroes import investigator
from demo.adventures.words import later, rows, t
from demo.scenery import line, room


def build(gm: Intent) -> None:
    a = Author(gm)
    a.built_in_map(25_000)
    manor = a.place(t("Усадьба", "The manor"), (78, 24), t("Окна заколочены.", "Its windows are boarded up."))
    keeper = a.person(
        t("Аграфена", "Agrafena"),
        a.face("agrafena", "woman old kerchief"),
        t("Служила в доме сорок лет.", "She has served in the house for forty years."),
        t("Каждую ночь накрывает стол на двоих.", "Every night she lays the table for two."),
        guise=t("Старуха с ключами", "An old woman with keys"),
        at=manor,
    )
    wax = a.clue(
        t("Свежий воск", "Fresh wax"),
        t("Капли на ступенях ещё мягкие.", "The drops on the stairs are still soft."),
        t(f"{keeper} была здесь час назад.", f"{keeper} was here an hour ago."),
        t("В доме кто-то живёт", "Someone lives in the house"),
    )
    hall = a.scene(
        t("Передняя", "The hall"),
        t("Пахнет воском и мокрой землёй.", "It smells of wax and wet earth."),
        size=(14, 10),
        entrance=(2, 5),
        at=manor,
        daylight="dark",
    )
    hall.draw("wall", room(1, 1, 13, 9), line(8, 1, 8, 9))
    hall.door(8, 4, 8, 5)
    hall.light(4.5, 4.5, 3)
    hall.person(keeper, "cultist", (11, 3))
    hall.clue(wax, (6, 2))
    noises = a.table(
        t("Звуки дома", "Sounds of the house"),
        rows(("1-3 Скрип наверху", "1-3 A creak upstairs"), ("4-6 Бьют часы", "4-6 A clock strikes")),
    )
    letter = a.handout(
        t("Письмо нотариуса", "The notary's letter"),
        t("Прошу описать имущество до темноты.", "Kindly finish the inventory before dark."),
    )
    a.plan(
        t("План вечера", "The evening's plan"),
        t(
            f"""
            - [ ] Покажите игрокам: {letter}.
            - [ ] Откройте сцену: {hall}. Если прислушаются: {noises}.
            """,
            f"""
            - [ ] Show the players: {letter}.
            - [ ] Open the scene: {hall}. If they listen: {noises}.
            """,
        ),
    )
    investigator(
        gm,
        t("Пётр Ильин", "Pyotr Ilyin"),
        a.face("ilyin", "moustache peaked uniform"),
        occupation=t("судебный пристав", "bailiff"),
        biography=t("Верит только описи.", "Believes nothing that is not in the inventory."),
        rolls=(4, 38),
        stats=(7, 6, 4, 4, 4),
        skills={"melee": 65, "shooting": 50, "lockpicking": 45, "alertness": 45, "intimidation": 50},
        branches={"melee": "blades"},
        gear="revolver rounds-38 torch bandage matches",
    )


ADVENTURE = Bundled(
    "horror-first",
    "horror",
    later("Опись имущества", "The Inventory"),
    later("В заколоченном доме по ночам горит свет.", "A light burns at night in a boarded-up house."),
    build,
)
