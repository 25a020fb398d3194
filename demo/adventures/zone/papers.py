"""What the players find and are shown."""

from typing import NamedTuple

from demo.adventures.author import Author
from demo.adventures.words import Ref, t
from demo.adventures.zone import pictures
from demo.adventures.zone.people import People


class Papers(NamedTuple):
    opening: Ref
    sketch: Ref
    sums: Ref
    note: Ref
    tape: Ref
    stubs: Ref
    log: Ref


def _handouts(a: Author) -> tuple[Ref, Ref, Ref]:
    opening = a.handout(
        t("Без двадцати десять", "Twenty to ten"),
        t(
            """Двадцать лет назад последняя электричка из города встала перед мостом на красный. Через минуту
            началась Зона.

            С тех пор она приходит каждый вечер, в 21:40. Стоит минуту, даёт гудок и пропадает. В эту минуту
            по мёртвым проводам идёт ток, и полустанку его хватает на сутки.

            Говорят, это просто эхо. Вас позвали не из-за поезда: пропал монтёр.""",
            """Twenty years ago the last train out of town stopped at a red signal before the bridge. A minute
            later, the Zone began.

            It has come every evening since, at 21:40. It stands for a minute, sounds its horn and is gone.
            For that minute the dead wires carry current, enough to last the halt a day.

            They say it is only an echo. You were not called about the train: a wireman is missing.""",
        ),
        pictures.at_red(),
    )
    sketch = a.handout(
        t("Митина схема", "Mitya's sketch"),
        t(
            """Сортировочная, север сверху. На обороте: «Синим — где прошёл. Кресты — не лезть. Через зелёный
            вагон насквозь. В кружке что-то блестит, но ну его».

            %%Схеме месяц. С тех пор на тропу за зелёным вагоном сполз «Сверчок».%%""",
            """The yard, with north at the top. On the back: “Blue is where I walked. Crosses, keep out.
            Straight through the green wagon. Something shiny in the circle, but no thanks.”

            %%It is a month old. A Cricket has since crept onto the path beyond the green wagon.%%""",
        ),
        pictures.sketch().store(),
    )
    sums = a.handout(
        t("Расчёт на стене", "Sums on the wall"),
        t(
            """Углём, Митиной рукой:

            - наши сутки = их минута
            - наш год = их шесть часов
            - 20 лет = **пять суток**
            - до весны = 3 часа 20 минут

            Ниже, с нажимом: «Зелёный — тока не будет. Никогда. Мама знала».""",
            """In charcoal, in Mitya's hand:

            - our day = their minute
            - our year = their six hours
            - 20 years = **five days**
            - until spring = 3 hours 20 minutes

            Below, pressed hard: “Green means no current. Ever. Mum knew.”""",
        ),
    )
    return opening, sketch, sums


def papers(a: Author, who: People) -> Papers:
    alive = t("Пассажиры живы", "The passengers are alive")
    note = a.clue(
        t("Записка из окна", "A note from a window"),
        t(
            """Обёртка от печенья, в неё завёрнут ключ от квартиры, для веса. «Стоим трое суток. Нас 112.
            Воды мало. Почему красный?» Бумага протёрлась на сгибах: её часто разворачивали.""",
            """A biscuit wrapper, weighted with a door key. “Standing three days now. 112 of us. Little water.
            Why is it red?” The folds are worn through: someone has opened it often.""",
        ),
        t(f"{who.varvara} прячет её восемь лет.", f"{who.varvara} has hidden it for eight years."),
        alive,
    )
    tape = a.clue(
        t("Лента самописца", "A recorder's tape"),
        t(
            """Помечена: «Мост, 21:40». Десятки мелких зубцов, каждый в своём ритме. Сбоку написано
            «пульс??» и густо зачёркнуто.""",
            """Marked “Bridge, 21:40”. Dozens of little spikes, each in its own rhythm. In the margin someone
            has written “pulse??” and scored it out.""",
        ),
        t(f"{who.lange} знает, что это не эхо.", f"{who.lange} knows that it is no echo."),
        alive,
    )
    stubs = a.clue(
        t("Чужая стоянка", "A stranger's camp"),
        t(
            """Четыре лёжки, изжёванные спички, обёртки институтских пайков. На пачке нарисован мост и
            стрелка с востока. Митину кровь на ступеньках эти люди просто перешагнули.""",
            """Four beds, chewed matches, wrappers of Institute rations. On a packet, a drawing of the bridge
            with an arrow from the east. These people simply stepped over Mitya's blood.""",
        ),
        t(
            f"{who.hornet} ждёт, пока отряд откроет шкаф.",
            f"{who.hornet} is waiting for the cabinet to open.",
        ),
    )
    log = a.clue(
        t("Журнал дежурного", "The signalman's log"),
        t(
            """«21:38. Приказ: состав из города не выпускать. 21:40. Закрыл. Сказал им, что на минуту.
            Вершинин». Ниже каждый вечер сама собой проступает строка: «Поезд запрашивает отправление».
            В журнал вложено фото: дежурный машет левой рукой, на ней три пальца.""",
            """“21:38. Orders: hold the train from town. 21:40. Signal closed. Told them a minute. Vershinin.”
            Below, a new line writes itself each evening: “Train requests departure.” Tucked inside is a
            photograph of the signalman waving. His left hand has three fingers.""",
        ),
        t(f"Дед Астра — это {who.aster}.", f"Old Aster is {who.aster}."),
        alive,
    )
    return Papers(*_handouts(a), note, tape, stubs, log)
