"""A weather station has gone silent beyond a field of anomalies."""

from archives.adventure.bundled import Bundled
from campaigns.engine import Intent
from demo.adventures.author import Author
from demo.adventures.heroes import stalker
from demo.adventures.words import later, rows, t
from demo.scenery import line, room


def build(gm: Intent) -> None:
    a = Author(gm)
    a.built_in_map()
    post = a.place(
        t("Метеопост", "The weather post"), (32, 20), t("Мачта над бором.", "A mast above the pines.")
    )
    operator = a.person(
        t("Нина Радистка", "Nina Sparks"),
        a.face("nina", "woman bob beanie"),
        t("Каждый вечер читает в эфир сводку погоды.", "She reads the forecast on the air every evening."),
        t("Заперлась на посту и бережёт батарею.", "She has locked herself in, and is saving the battery."),
        at=post,
    )
    log = a.clue(
        t("Журнал наблюдений", "The observation log"),
        t("Последняя запись оборвана на полуслове.", "The last entry breaks off in the middle of a word."),
        t(f"{operator} увидела гостей из окна.", f"{operator} saw her visitors from the window."),
    )
    yard = a.scene(
        t("Двор метеопоста", "The post's yard"),
        t("Флюгер вертится, хотя ветра нет.", "The vane spins, though there is no wind."),
        size=(18, 12),
        entrance=(1, 6),
        at=post,
    )
    yard.draw("wall", room(10, 3, 16, 9))
    yard.draw("low", line(5, 1, 5, 5))
    yard.door(10, 5, 10, 6, state="locked")
    yard.creatures("bandit", (8, 2))
    yard.person(operator, "scavenger", (14, 6))
    yard.clue(log, (12, 4))
    noises = a.table(
        t("Что слышно в эфире", "What is on the air"),
        rows(("1-3 Треск", "1-3 Static"), ("4-6 Чужой позывной", "4-6 A stranger's call sign")),
    )
    message = a.handout(t("Радиограмма", "The radiogram"), t("Не идите по дороге.", "Keep off the road."))
    a.plan(
        t("План вечера", "The evening's plan"),
        t(
            f"""
            - [ ] Покажите игрокам: {message}.
            - [ ] Откройте сцену: {yard}. Если включат рацию: {noises}.
            """,
            f"""
            - [ ] Show the players: {message}.
            - [ ] Open the scene: {yard}. If they switch on the radio: {noises}.
            """,
        ),
    )
    stalker(
        gm,
        t("Чиж", "Siskin"),
        a.face("siskin", "young hood"),
        occupation=t("проводник", "guide"),
        biography=t("Ходит первым и слышит больше других.", "Walks first, and hears more than the rest."),
        stats=(4, 8, 6, 5, 6, 10, 3, 7),
        focus=["light_weapons", "stealth"],
        traits=["wiry"],
        gear="aks74u 545 545 knife vest rucksack bandage",
    )


ADVENTURE = Bundled(
    "zone-first",
    "zone",
    later("Тишина в эфире", "Dead Air"),
    later("Метеопост третий день не выходит на связь.", "The weather post has been silent for three days."),
    build,
)
