"""Handouts, random tables and quests."""

from typing import NamedTuple

from demo.adventures.author import Author
from demo.adventures.horror import pictures
from demo.adventures.horror.people import People
from demo.adventures.horror.places import Places
from demo.adventures.words import Ref, rows, t


class Papers(NamedTuple):
    photograph: Ref
    diary: Ref
    letter: Ref
    losses: Ref
    noises: Ref
    fifth: Ref
    boots: Ref


def _handouts(a: Author) -> list[Ref]:
    return [
        a.handout(
            t("Вчерашний снимок", "Yesterday's photograph"),
            t(
                "На обороте штамп: *«Фотография А. Вельца, Соборная, 40. Негативы хранятся вечно»*.",
                "Stamped on the back: *“A. Weltz, 40 Cathedral Street. Negatives are kept for ever.”*",
            ),
            pictures.photograph(scraped=True).store(),
        ),
        a.handout(
            t("Путевой дневник", "A travel diary"),
            t(
                """
                **12 октября.** Опись кончена: сорок икон, два сундука и чучело медведя. Степан зовёт медведя
                Председателем. Лёва опять потерял пуговицу.

                **13 октября.** Снимались у Вельца. Он спросил, кого из нас больше всех любят, и эти олухи
                показали на меня. За стеной кто-то захлопал в ладоши.

                **Ночью.** Чешется лицо, будто по нему водят иголкой. Лёва проснулся, извинился и ушёл спать
                в коридор.

                **14 октября.** Марта спросила у меня документы. Ходила на погост, сторож что-то знает.
                Чемодан сдам вместе с нашими: может, хоть он вас удивит.

                Не уезжайте без меня. Пожалуйста. Ваша
                """,
                """
                **12 October.** The inventory is done: forty icons, two chests and a stuffed bear. Stepan
                calls the bear the Chairman. Lev has lost another button.

                **13 October.** We sat for Weltz. He asked which of us was the best loved, and these oafs all
                pointed at me. Behind the wall, somebody clapped.

                **Night.** My face itches as if a needle were going over it. Lev woke, begged my pardon, and
                went to sleep in the corridor.

                **14 October.** Marta asked to see my papers. Went to the churchyard: the watchman knows
                something. I shall check my case in with ours. That, at least, may surprise you.

                Don't leave without me. Please. Your
                """,
            ),
        ),
        a.handout(
            t("Письмо без марки", "A letter with no stamp"),
            t(
                """
                Многоуважаемый Август Карлович!

                Ваши опыты прелестны, но кустарны. Мы давно работаем с групповыми снимками, по сорок и по
                сто лиц, и жалоб не поступало. Приезжайте в Москву. Нам нужны хорошие ретушёры.

                *Подпись аккуратно соскоблена.*
                """,
                """
                My dear Mr Weltz,

                Your experiments are charming, but homespun. We have long worked with group portraits, forty
                or a hundred faces at a time, and have had no complaints. Come to Moscow. We need good
                retouchers.

                *The signature has been neatly scraped off.*
                """,
            ),
        ),
    ]


def _tables(a: Author) -> list[Ref]:
    losses = rows(
        ("Ты не помнишь, как звали твою собаку.", "You have forgotten your dog's name."),
        ("Ты не помнишь лица матери. Только платок.", "You have forgotten your mother's face."),
        ("Ты не помнишь, откуда у тебя этот шрам.", "You have forgotten how you came by that scar."),
        ("Ты не помнишь слов песни, которую напеваешь.", "You have forgotten the song you were humming."),
        ("Ты не помнишь дороги к собственному дому.", "You have forgotten the way to your own door."),
        ("Целую минуту ты не помнишь, кто идёт рядом.", "You have forgotten who is walking beside you."),
        ("Ты не помнишь, зачем вы вышли в ночь.", "You have forgotten why you came out tonight."),
        (
            "Ты вдруг вспоминаешь её смех. %%Стресс +1.%%",
            "You have forgotten her, but suddenly her laugh comes back. %%Stress +1.%%",
        ),
    )
    noises = rows(
        ("Под полом мерно скребёт игла.", "Under the floor, a needle scrapes and scrapes."),
        ("Люди на карточках повернулись к двери.", "The people in the portraits have turned to the door."),
        ("Детский голос: «Не шевелитесь. Снимаю».", "A child's voice says, “Hold quite still.”"),
        ("Ваши тени на миг становятся белыми.", "For a moment, your shadows are white."),
        ("Пахнет уксусом и чаем с лимоном.", "There is a smell of vinegar, and of tea with lemon."),
        (
            "Кто-то берёт последнего из вас за руку. Ладонь плоская. %%Ему стресс −1.%%",
            "Someone takes the last of you by the hand. The palm is flat. %%Stress −1 for them.%%",
        ),
    )
    return [
        a.table(t("Провалы в памяти", "What you have forgotten"), losses),
        a.table(t("Дом в темноте", "The house in the dark"), noises),
    ]


def _quests(a: Author, who: People, places: Places) -> list[Ref]:
    return [
        a.quest(
            t("Чей это билет?", "Whose ticket is it?"),
            t(
                "Узнать, кто должен был ехать с вами, и успеть на поезд в шесть десять. Всем вместе.",
                "Find out who was to travel with you, and catch the ten past six. All of you.",
            ),
            notes=t("Выполнено, если Нина вернулась.", "Done if Nina is brought back."),
            place_id=places.station.id,
        ),
        a.quest(
            t("Хозяин валенок", "Whose boots are they?"),
            t(
                "«Виноват-с, глупость. Но если узнаете, чьи они, скажите. Я ведь их каждый вечер сушу».",
                "“Beg pardon, it's foolish. But if you learn whose they are, tell me. I dry them nightly.”",
            ),
            giver=who.stationmaster,
            notes=t(
                "Выполнено, если позвали Митю. Зябликов отдаёт всё, что получил от Вельца.",
                "Done if they call Mitya back. Zyablikov gives them all that Weltz ever paid him.",
            ),
            money=60,
            items=["brandy"],
        ),
    ]


def write(a: Author, who: People, places: Places) -> Papers:
    return Papers(*_handouts(a), *_tables(a), *_quests(a, who, places))
