"""The errand that starts it, and three offers of which only one can be met."""

from typing import NamedTuple

from demo.adventures.author import Author
from demo.adventures.words import Ref, t
from demo.adventures.zone.lands import Places, Sides
from demo.adventures.zone.people import People


class Quests(NamedTuple):
    search: Ref
    green: Ref
    red: Ref
    sample: Ref


def quests(a: Author, of: Sides, at: Places, who: People) -> Quests:
    def standings(*changes: int) -> dict[str, int]:
        """With the Linemen, the Greeters and the Institute."""
        return {side.id: change for side, change in zip(of, changes, strict=True) if change}

    search = a.quest(
        t("Найти Митю", "Find Mitya"),
        t(
            "«Дойдите по шпалам до Двенадцатого поста и приведите мальчика. На посту ничего не трогайте».",
            "“Follow the line to Signal Box Twelve and bring the boy home. Touch nothing in the box.”",
        ),
        giver=who.varvara,
        place_id=at.post.id,
        money=4000,
        growth={"xp": 200},
        standings=standings(15, 0, 0),
    )
    green = a.quest(
        t("Дать зелёный", "Give them the green"),
        t(
            """«Переведите рычаг, пока поезд стоит. Платить нам нечем, вот разве камушек». Сто двенадцать
            человек доедут. Тока на полустанке больше не будет.""",
            """“Throw the lever while the train is there. We cannot pay, except with this pebble.” A hundred
            and twelve people arrive. The halt never has current again.""",
        ),
        giver=who.aster,
        items=["art-hearthstone"],
        place_id=at.bridge.id,
        growth={"xp": 500, "reputation": 20},
        standings=standings(-30, 60, -30),
    )
    red = a.quest(
        t("Ещё одна зима", "One more winter"),
        t(
            """«Не подпускайте никого к светофору. Весной открою сама, при всех обещаю». Посёлок перезимует.
            В поезде пройдёт ещё три часа двадцать минут.""",
            """“Let nobody near the signal. I will clear it myself in spring, and I say so before everyone.”
            The halt lives through the winter. On the train, three hours and twenty minutes go by.""",
        ),
        giver=who.varvara,
        items=["suit"],
        place_id=at.bridge.id,
        money=8000,
        growth={"xp": 500},
        standings=standings(50, -50, -30),
    )
    sample = a.quest(
        t("Образец номер один", "Sample number one"),
        t(
            """«Выньте из шкафа то, что там тикает». Весь посёлок получит пропуска и жильё на Большой земле.
            Поезд больше не придёт.""",
            """“Take out whatever is ticking in that cabinet.” Everyone at the halt gets a pass and a home on
            the Mainland. The train never comes again.""",
        ),
        giver=who.lange,
        place_id=at.bridge.id,
        money=120_000,
        growth={"xp": 500, "reputation": -20},
        standings=standings(-15, -90, 60),
    )
    return Quests(search, green, red, sample)
