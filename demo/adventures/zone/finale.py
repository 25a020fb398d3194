"""The second evening: the bridge, held against one side or the other, and three endings."""

from typing import NamedTuple

from demo.adventures.author import Author, Setting
from demo.adventures.words import t
from demo.adventures.zone import maps, pictures
from demo.adventures.zone.lands import Places
from demo.adventures.zone.people import People
from demo.adventures.zone.things import Things


class Finale(NamedTuple):
    strangers: Setting
    neighbours: Setting
    green: Setting
    red: Setting
    silence: Setting


def _bridge(a: Author, at: Places, own: Things, name: str, text: str, notes: str) -> Setting:
    scene = a.scene(name, text, notes, at=at.bridge, daylight="dusk")
    maps.bridge().lay(scene, (16, 6))
    scene.light(17.5, 5.3, 5, "ff5a40")
    scene.find(16, 4, t("Релейный шкаф", "The relay cabinet"), own.minute, hidden=False)
    scene.pin(
        17,
        5,
        t("Рычаг и шкаф", "The lever and the cabinet"),
        t(
            """Шкаф с рычагом отряд уже отпер. Поезд приходит, когда стихнет бой. Рычаг приржавел: Сила или
            Ремонт. При провале он поддаётся в последнюю секунду и калечит руку: −20 здоровья. Кто вынет из
            шкафа «Минуту», сотрёт поезд.""",
            """The party has unlocked both. The train comes when the fight is over. The lever is rusted:
            Strength or Repair. On a failure it gives at the last second and mangles a hand: −20 health.
            Taking the Minute erases the train.""",
        ),
    )
    return scene


def _stands(a: Author, at: Places, who: People, own: Things) -> tuple[Setting, Setting]:
    strangers = _bridge(
        a,
        at,
        own,
        t("5а. Мост: чужие", "5a. The bridge: strangers"),
        t(
            """Половина десятого. Светофор красит рельсы в цвет сырого мяса, в шкафу под ним что-то тикает.
            Провода уже гудят. С востока по насыпи не спеша идут четверо. Передний вынимает изо рта спичку:
            «Спасибо, что открыли. Дальше мы сами».""",
            """Half past nine. The signal paints the rails the colour of raw meat, and something ticks in the
            cabinet beneath it. The wires are already humming. Four men stroll up the embankment from the
            east. The first takes a match out of his mouth. “Thanks for opening up. We'll take it from
            here.”""",
        ),
        t(
            f"""{who.hornet} пришёл за артефактом. Если отряд знает о засаде, дайте каждому встать за мешки до
            боя. Потеряв двоих или главаря, охрана уходит. Трудное Красноречие («он вам не заплатит») уводит
            одного охранника без выстрела.""",
            f"""{who.hornet} has come for the artefact. If the party knows of the ambush, let them get behind
            the sandbags first. With two men or their leader down, the guards leave. A hard Speech check (“he
            won't pay you”) sends one guard off without a shot.""",
        ),
    )
    strangers.person(who.hornet, own.chief, (24, 7))
    strangers.creatures(own.guard, (24, 5), (23, 9), (25, 8))
    neighbours = _bridge(
        a,
        at,
        own,
        t("5б. Мост: свои", "5b. The bridge: neighbours"),
        t(
            """Половина десятого. В шкафу под светофором что-то тикает. Охрана доктора курит поодаль: за это
            ей не платили. По мосту стучат сапоги. Идут пятеро с обрезами, позавчера вы пили с ними чай.
            «Свет мы бы отдали, — говорит один. — Но там же люди».""",
            """Half past nine. Something ticks in the cabinet beneath the signal. The doctor's guards smoke
            at a distance: they were not paid for this. Boots ring on the bridge. Five men with sawn-offs,
            whose tea you drank two days ago. “We could do without the light,” says one. “But those are
            people.”""",
        ),
        t(
            """Весь посёлок слышал разговор по селектору, и эти пятеро уезжать такой ценой не хотят. Трудное
            Красноречие разводит их по домам; если заговорит Шпала — обычное. Потеряв двоих, они отступают.
            Передумать отряду ещё не поздно.""",
            """The whole halt heard the talk on the line, and these five will not leave at that price. A hard
            Speech check sends them home, or a normal one from Crosstie. With two down, they fall back. It is
            not too late for the party to change its mind.""",
        ),
    )
    neighbours.creatures(own.lineman, (10, 6), (9, 7), (10, 8), (7, 6), (7, 8))
    return strangers, neighbours


def _endings(a: Author) -> tuple[Setting, Setting, Setting]:
    green = a.scene(
        t("6а. Зелёный", "6a. Green"),
        t(
            """Поезд вздрагивает, будто не верит, и идёт. Мимо плывут окна, в каждом лица. В 21:52 он
            прибывает на Сорок седьмой километр с опозданием на двадцать лет. Фонари гаснут навсегда, и в
            темноте слышно, как выкликают имена. Мальчик с рюкзачком спрашивает у седой буфетчицы, не видела
            ли она его маму. В третьем вагоне кричит новорождённый.""",
            """The train shudders as if it cannot believe it, and moves. Windows slide past, each full of
            faces. At 21:52 it reaches Kilometre Forty-Seven, twenty years late. The lamps go out for good,
            and in the dark you hear names being called. A boy with a satchel asks the grey woman from the
            buffet whether she has seen his mum. In the third carriage, a newborn cries.""",
        ),
        t(
            """**Цена.** Ограда мертва, едоков втрое больше. С генератором доктора зиму переживут в одном
            зале, и мать Шпалы тоже. Без него до весны не доживёт каждый пятый.

            **Дальше.** Провести сто семьдесят человек через Зону, пока не лёг снег.""",
            """**The price.** The fence is dead, and there are three times the mouths. With the doctor's
            generator they winter in one hall, Crosstie's mother too. Without it, one in five does not see
            spring.

            **Next.** Lead a hundred and seventy people across the Zone before the snow.""",
        ),
        picture=pictures.at_green(),
    )
    red = a.scene(
        t("6б. Красный", "6b. Red"),
        t(
            """Поезд стоит так близко, что от него тянет теплом. Девушка в кабине смотрит на вас, на рычаг и
            снова на вас. Гудка она не даёт. Минута кончается. За лесом загораются окна, стучит насос, кто-то
            ставит чайник. На платформе лежат астры. Завтра их никто не принесёт.""",
            """The train stands so close that you feel its warmth. The girl in the cab looks at you, at the
            lever, and at you again. She does not sound the horn. The minute ends. Beyond the forest windows
            light up, the pump thuds, someone puts a kettle on. Asters lie on the platform. Tomorrow nobody
            brings any.""",
        ),
        t(
            """**Цена.** Посёлок цел. Роженица до весны не дотянет, если никто не войдёт в поезд с аптечкой.
            Войти можно. Выйти — только весной.

            **Дальше.** За зиму добыть посёлку другой ток. В апреле Варвара попросит подождать до осени.""",
            """**The price.** The halt is safe. The mother in the third carriage will not last, unless
            someone boards with a medical kit. Getting on is easy. Getting off must wait for spring.

            **Next.** Find the halt other power this winter. In April, Varvara will ask to wait until
            autumn.""",
        ),
        picture=pictures.at_red(),
    )
    silence = a.scene(
        t("6в. Тишина", "6c. Silence"),
        t(
            """Реле выходит из гнезда легко, как молочный зуб. Светофор гаснет. 21:40, 21:41. Слышно реку.
            Утром приходят белые грузовики, и всё без обмана: пропуска, одеяла, детям апельсины. Одиннадцать
            стариков ехать отказываются. Пока доктор пишет расписку, реле тикает у вас в руке. Если поднести
            его к уху, слышно, как кто-то спрашивает, долго ли ещё.""",
            """The relay comes out as easily as a milk tooth. The signal goes dark. 21:40, 21:41. You can
            hear the river. In the morning the white lorries come, and it is all true: passes, blankets,
            oranges for the children. Eleven old people refuse to go. While the doctor writes a receipt, the
            relay ticks in your hand. Hold it to your ear, and someone is asking how much longer.""",
        ),
        t(
            """**Цена.** Шестьдесят человек спасены, сто двенадцать заперты в артефакте. Отряд может оставить
            «Минуту» себе, но тогда не будет ни денег, ни грузовиков.

            **Дальше.** Через месяц Ланге напишет сам: он слышит их по ночам и просит выкрасть образец.""",
            """**The price.** Sixty are saved, and a hundred and twelve are shut in the artefact. The party
            may keep the Minute, but then there is no money, and no lorries.

            **Next.** In a month Lange writes: he hears them at night, and wants the sample stolen back.""",
        ),
    )
    return green, red, silence


def finale(a: Author, at: Places, who: People, own: Things) -> Finale:
    return Finale(*_stands(a, at, who, own), *_endings(a))
