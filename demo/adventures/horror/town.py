"""The scenes in town: the station, the churchyard, and the station again at dawn."""

from demo.adventures.author import Author, Setting
from demo.adventures.horror import maps, pictures
from demo.adventures.horror.story import Story
from demo.adventures.words import t
from demo.scenery import COLD
from scenes.models import Side


def station(a: Author, story: Story) -> Setting:
    clues, who = story.clues, story.who
    scene = a.scene(
        t("1. Зал ожидания", "1. The waiting room"),
        t(
            """Октябрь 1926 года. Вы неделю описывали для музея брошенную усадьбу, вчера снялись на память,
            а утром едете домой. Топится печка, стынет чай. Всё хорошо, только весь день кажется, будто вы
            что-то оставили в гостинице. Начальник станции пробивает ваши билеты и поднимает глаза:
            «Виноват-с. А пятый пассажир где же?»""",
            """October 1926. You have spent a week listing a deserted manor's treasures for the museum.
            Yesterday you had your photograph taken, and in the morning you go home. The stove is lit, the tea
            is cooling. All is well, except that you keep feeling you left something at the inn. The
            stationmaster punches your tickets and looks up. “Beg pardon. And the fifth passenger?”""",
        ),
        t(
            f"""В углу сидит {who.nina}, у печки топчется {who.stationmaster}. Багажная — нижняя комната
            справа: её можно взломать или попросить отпереть (коснитесь двери сами). Там, в чемодане,
            лежит {story.papers.diary}.""",
            f"""{who.nina} sits in the corner, and {who.stationmaster} hovers by the stove. The luggage room
            is at the lower right: they can break in, or ask him to unlock it (tap the door yourself). The
            suitcase there holds {story.papers.diary}.""",
        ),
        at=story.places.station,
        daylight="dusk",
    )
    maps.station().lay(scene, (10, 9))
    for x, y, radius in ((10.5, 8.5, 5), (12.5, 4.5, 3), (4.5, 7.5, 2), (18.5, 6.5, 2)):
        scene.light(x, y, radius)
    scene.person(who.nina, story.things.townsman, (7, 11), Side.PARTY)
    scene.person(who.stationmaster, story.things.townsman, (13, 6), Side.PARTY)
    scene.clue(clues.tickets, (10, 7), "open", t("Ваш стол", "Your table"))
    scene.clue(clues.suitcase, (19, 10), "open", t("Красный чемодан", "A red suitcase"))
    scene.clue(clues.bench, (9, 12))
    scene.clue(clues.familiar, way="gm")
    scene.clue(clues.boots, way="gm")
    scene.find(3, 9, t("Буфетная стойка", "The buffet counter"), "brandy", hidden=False)
    return scene


def cemetery(a: Author, story: Story) -> Setting:
    clues = story.clues
    scene = a.scene(
        t("2. Погост", "2. The churchyard"),
        t(
            """Калитка открыта. Слева теплится окно сторожки, справа между крестов белеет одна ухоженная
            могила. Дальше, в часовне, что-то тихо звякает, будто перебирают посуду. Человек с фонарём
            заступает вам дорогу: «Не ходили бы вы туда. Они об эту пору себя ищут».""",
            """The gate stands open. On the left glows the window of a hut; on the right, one well-kept grave
            shows white among the crosses. Farther on, in the chapel, something clinks, like dishes being
            sorted. A man with a lantern steps into your path. “I'd not go up there. This is the hour when
            they look for themselves.”""",
        ),
        t(
            f"""У дорожки стоит {story.who.watchman}. Пластинки в часовне, и там же четверо выцветших: лица
            гладкие, как яйцо. Они бросаются на того, кто подойдёт к пластинкам.

            **Без боя:** выманить их вчерашним снимком и проскользнуть (Скрытность) или читать вслух имена с
            конвертов (Психология). Поверженный выцветший не гибнет: его ещё можно вернуть.""",
            f"""{story.who.watchman} stands by the path. The plates are in the chapel, and so are four faded
            ones, with faces as smooth as eggs. They fall on whoever nears the plates.

            **Without a fight:** lure them out with yesterday's photograph and slip in (Stealth), or read out
            the names on the envelopes (Psychology). One that is struck down can still be brought back.""",
        ),
        at=story.places.cemetery,
        daylight="dark",
    )
    maps.cemetery().lay(scene, (11, 14))
    scene.light(9.5, 12.5, 4)
    scene.light(4.5, 10.5, 3)
    scene.light(16.5, 10.5, 1)
    scene.light(18.5, 4.5, 4, COLD)
    scene.person(story.who.watchman, story.things.townsman, (9, 11), Side.PARTY)
    scene.creatures(story.things.faded, (18, 3), (18, 5), (17, 4), (16, 3))
    scene.clue(clues.half, (19, 4), "open", t("Стопка конвертов", "A stack of envelopes"))
    scene.clue(clues.cat, (4, 9), "open", t("Стёкла перед лампой", "Glass before a lamp"))
    scene.clue(clues.grave, (16, 10), "open", t("Ухоженная могила", "A well-kept grave"))
    scene.clue(clues.confession, way="gm")
    pit = {"type": "horror_trap", "damage": "1d4", "sharp": False}
    scene.hazard(t("Просевшая могила", "A sunken grave"), pit, (13, 7), (13, 8))
    scene.find(2, 13, t("Под тюфяком", "Under the mattress"), story.things.flash)
    return scene


def dawn(a: Author, story: Story) -> Setting:
    return a.scene(
        t("5. Шесть десять", "5. Ten past six"),
        t(
            """Светает. Мокрые рельсы розовеют, паровоз разводит пары, и городок проступает из тумана, как
            снимок в ванночке. Кондуктор идёт вдоль вагона и протягивает руку: «Билеты, граждане. Сколько
            вас?»""",
            """Day breaks. The wet rails turn pink, the engine gets up steam, and the town comes out of the
            mist like a print in the tray. The guard walks down the train and holds out his hand. “Tickets,
            citizens. How many of you?”""",
        ),
        t("Пусть на это ответят игроки.", "Let the players answer that."),
        at=story.places.station,
        picture=pictures.dawn(),
    )
