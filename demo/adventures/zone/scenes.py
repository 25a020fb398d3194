"""The first day: from the halt to the signal box."""

from typing import NamedTuple

from demo.adventures.author import Author, Setting
from demo.adventures.words import t
from demo.adventures.zone import maps
from demo.adventures.zone.lands import Places
from demo.adventures.zone.papers import Papers
from demo.adventures.zone.people import People
from demo.adventures.zone.things import KEY, Things
from demo.scenery import COLD
from rules.grid import Cell
from scenes.models import Side
from world.zone.scene_anomalies import copy_of

USUAL = {"difficulty": "normal"}


class Way(NamedTuple):
    halt: Setting
    crossing: Setting
    yard: Setting
    post: Setting


def _halt(a: Author, at: Places, who: People, found: Papers, own: Things) -> Setting:
    scene = a.scene(
        t("1. Полустанок", "1. The halt"),
        t(
            """Над платформой горят фонари, настоящие, электрические. Пахнет углём и пирожками. У края стоят
            старики в выходных пальто и смотрят на восток. Далеко за лесом гудит поезд, фонари вспыхивают
            добела, в буфете кто-то прибавляет радио. Через минуту старики расходятся. Остаётся один, с
            астрами.""",
            """Lamps burn over the platform, real electric ones. It smells of coal and pies. Old people in
            their best coats stand at the edge, looking east. Far beyond the forest a train sounds its horn;
            the lamps flare white, and in the buffet someone turns up the radio. A minute later the old
            people drift away. One stays, holding asters.""",
        ),
        t(
            f"""Тут не стреляют. Варвара ждёт в зале, Люся в буфете, доктор у грузовика. В столе у Варвары
            лежит {found.note:записка}, у грузовика — {found.tape:лента}. Не найдут — не беда: главное скажет
            Митя.""",
            f"""Nobody shoots here. Varvara waits in the hall, Lusya in the buffet, the doctor by his lorry.
            Varvara's desk holds {found.note:the note}, and {found.tape:the tape} lies by the lorry. If they
            are missed, no matter: Mitya tells the main thing.""",
        ),
        at=at.halt,
        daylight="dusk",
    )
    maps.halt().lay(scene, (9, 8))
    for x, y, radius in ((6, 8.5, 4), (13, 8.5, 4), (6, 4, 3), (11, 4, 3)):
        scene.light(x, y, radius)
    scene.light(19.5, 3, 2, COLD)
    for person, cell in ((who.varvara, (10, 4)), (who.lusya, (5, 3)), (who.aster, (13, 9))):
        scene.person(person, "scavenger", cell, Side.PARTY)
    scene.person(who.lange, "scavenger", (17, 8), Side.PARTY)
    scene.clue(found.note, (14, 3))
    scene.clue(found.tape, (19, 9))
    scene.find(14, 7, t("Букет астр", "A bunch of asters"), own.key, hidden=False)
    scene.find(3, 3, t("Жестянка за радио", "A tin behind the radio"), own.ticket, hidden=False)
    return scene


def _crossing(a: Author, at: Places, found: Papers) -> Setting:
    scene = a.scene(
        t("2. Псы на переезде", "2. Dogs at the crossing"),
        t(
            """Утро, иней на шпалах. Перед опущенным шлагбаумом врос в асфальт жёлтый автобус. От его двери
            на восток тянется цепочка бурых капель. Звонок на переезде вдруг начинает дребезжать, и на звук,
            как к миске, из бурьяна поднимаются собаки.""",
            """Morning, and frost on the sleepers. A yellow bus has sunk into the asphalt before the lowered
            barrier. A trail of brown drops leads east from its door. The crossing bell begins to rattle,
            and dogs rise out of the weeds as if called to their bowls.""",
        ),
        t(
            f"""Лёгкий бой, чтобы освоиться. Без волка стая разбегается. Кровь Митина: укушен, но ушёл сам.
            В автобусе — {found.stubs:чужая стоянка}.""",
            f"""An easy fight, to learn on. Without the wolf, the pack scatters. The blood is Mitya's: bitten,
            but walking. In the bus is {found.stubs:a stranger's camp}.""",
        ),
        at=at.crossing,
    )
    maps.crossing().lay(scene, (6, 7))
    scene.creatures("feral-dog", (13, 7), (14, 9), (12, 11), (16, 8))
    scene.creatures("wolf", (17, 10))
    scene.clue(found.stubs, (16, 3), "open", t("Тряпьё и окурки", "Rags and litter"))
    scene.find(4, 12, t("Тумбочка сторожа", "The keeper's locker"), "army-kit", hidden=False)
    return scene


def _yard(a: Author, at: Places) -> Setting:
    scene = a.scene(
        t("3. Между вагонами", "3. Among the wagons"),
        t(
            """Три пути, ржавые вагоны и ни одной птицы. Что-то стрекочет, хотя для кузнечиков поздно. Волосы
            на руках встают дыбом, во рту вкус батарейки. Крыша поста видна на той стороне, до неё шагов
            сто.""",
            """Three tracks, rusty wagons and not one bird. Something chirps, though it is late in the year
            for crickets. The hair stands up on your arms, and your mouth tastes of batteries. The roof of
            the signal box shows on the far side, a hundred paces off.""",
        ),
        t(
            """Выход на востоке. Схема верна до зелёного вагона, а за ним на тропе новый «Сверчок»: его
            обходят по северному краю. На юге, между аномалией и горячим пятном, лежит артефакт. Синий вагон
            заперт, за дверью растяжка и ящик.""",
            """The way out is east. The sketch holds as far as the green wagon; beyond it a new Cricket sits
            on the path, and is passed along the north edge. In the south an artefact lies between an anomaly
            and a hot spot. The blue wagon is locked, with a tripwire and a crate inside.""",
        ),
        at=at.yard,
    )
    maps.yard().lay(scene, (1, 6))
    patches: list[tuple[str, list[Cell]]] = [
        ("cricket", [(6, 6), (7, 6), (6, 7), (7, 7), (7, 8)]),
        ("hoarfrost", [(9, 0), (10, 0), (9, 1), (10, 1)]),
        ("swing", [(15, 4), (15, 5), (14, 5)]),
        ("embers", [(16, 6), (17, 6), (17, 7), (18, 7), (16, 7)]),
        ("mower", [(10, 9), (11, 9), (11, 10)]),
        ("cricket", [(18, 1), (19, 1), (18, 2), (19, 2)]),
        ("cricket", [(12, 11), (13, 11), (12, 12), (12, 13)]),
    ]
    for key, cells in patches:
        scene.hazard("", {"type": "anomaly", "anomaly": copy_of(key, "young"), **USUAL}, *cells)
    scene.hazard("", {"type": "hot_spot", "amount": 70, **USUAL}, (14, 11), (14, 12), (14, 13))
    wire = {"type": "zone_trap", "amount": 20, "harm": "blast", **USUAL}
    scene.hazard(t("Растяжка", "Tripwire"), wire, (19, 9), (19, 10))
    scene.find(13, 12, t("Что-то блестит", "Something shiny"), "art-earthing", hidden=False)
    scene.find(20, 9, t("Армейский ящик", "An army crate"), "rgd5", hidden=False)
    scene.find(8, 2, t("Заначка обходчика", "A trackwalker's stash"), "first-aid-kit")
    return scene


def _post(a: Author, at: Places, who: People, found: Papers, own: Things) -> Setting:
    scene = a.scene(
        t("4. Ночь на посту", "4. Night at the signal box"),
        t(
            """К посту вы выходите затемно. В дальнем окне дрожит свечка. Внутри кто-то ходит, размеренно, от
            стены к стене, и щёлкает железом. Шаги замирают. Три вежливых удара в дверь, и голос, как из
            вагонного динамика: «Приготовьте билетики».""",
            """It is dark when you reach the box. A candle trembles in the far window. Inside, someone paces
            from wall to wall, clicking something made of iron. The steps stop. Three polite knocks on a
            door, and a voice like a carriage loudspeaker: “Tickets, please.”""",
        ),
        t(
            f"""Ревизор стучится к Мите, в аппаратную. Покажут Люсин билет — он пробьёт его, спросит: «Почему
            стоим?» — и, услышав правду, уйдёт к поезду вместе с попрыгунами. Иначе бой. Релейную отпирает
            ключ из букета, там {found.log:журнал}.""",
            f"""The Inspector is knocking at the panel room, where Mitya is. Shown Lusya's ticket, he punches
            it and asks, “Why have we stopped?” Told the truth, he goes back to the train, springheels and
            all. Otherwise he fights. The key from the asters opens the relay room, with
            {found.log:the log}.""",
        ),
        at=at.post,
        daylight="dark",
    )
    maps.post().lay(scene, (3, 8), t(*KEY))
    scene.light(15.5, 2.5, 3)
    scene.light(13.5, 7, 2, "ff5a40")
    scene.creatures(own.inspector, (13, 7))
    scene.creatures("leaper", (11, 8), (13, 8))
    scene.person(who.mitya, "scavenger", (15, 3), Side.PARTY)
    scene.clue(found.log, (9, 2), "open", t("Раскрытая книга", "An open book"))
    scene.find(16, 9, t("Пожарный ящик", "The fire box"), "army-kit", hidden=False)
    scene.pin(
        16,
        2,
        t("Телефон", "The telephone"),
        t("Звонит в 21:40 и работает одну минуту.", "It rings at 21:40, and works for one minute."),
    )
    return scene


def way(a: Author, at: Places, who: People, found: Papers, own: Things) -> Way:
    scenes = Way(
        _halt(a, at, who, found, own), _crossing(a, at, found), _yard(a, at), _post(a, at, who, found, own)
    )
    scenes.yard.exit(23, 6, t("К посту", "To the signal box"), scenes.post)
    return scenes
