"""Four conclusions, and at least three clues to each."""

from typing import NamedTuple

from demo.adventures.author import Author
from demo.adventures.horror import pictures
from demo.adventures.words import Ref, t


class Clues(NamedTuple):
    tickets: Ref
    familiar: Ref
    suitcase: Ref
    half: Ref
    boots: Ref
    confession: Ref
    ledger: Ref
    bench: Ref
    cat: Ref
    camera: Ref
    grave: Ref
    burn: Ref
    copybook: Ref


def _five(a: Author) -> list[Ref]:
    so = t("Нас было пятеро, и пятую зовут Нина", "There were five of us, and the fifth is Nina")
    return [
        a.clue(
            t("Пять билетов", "Five tickets"),
            t(
                """Пять билетов до губернии, места подряд. И стаканов на столе пять. В пятом чай без сахара,
                с лимоном: кто-то из вас заказал его не задумываясь.""",
                """Five tickets home, the seats in a row. There are five glasses on the table, too. The fifth
                has lemon and no sugar: one of you ordered it without thinking.""",
            ),
            t("Голова забыла, а привычки остались.", "Their heads have forgotten. Their habits have not."),
            so,
        ),
        a.clue(
            t("Она знает о вас всё", "She knows all about you"),
            t(
                """Она зовёт вас домашними именами. Знает, кто храпит и кто боится гусей. А когда пробует
                назвать себя, выходит только шорох, как от иглы по стеклу.""",
                """She calls you by your pet names. She knows who snores, and who is afraid of geese. When she
                tries to say her own name, there is only a scratching, like a needle on glass.""",
            ),
            t(
                "Спросите каждого игрока: что она знает о твоём герое, чего не знает никто?",
                "Ask each player: what does she know about your character that nobody else does?",
            ),
            so,
        ),
        a.clue(
            t("Лишний чемодан", "One suitcase too many"),
            t(
                """Он записан на вашу квитанцию. Внутри женские платья, путевой дневник и мужская рубашка с
                недошитой пуговицей. На подкладке вышито: «Нина Арсеньева».""",
                """It is on your luggage receipt. Inside are dresses, a travel diary, and a man's shirt with a
                button half sewn on. The lining is embroidered: “Nina Arsenyeva”.""",
            ),
            t("Рубашка докторская. Покажите дневник.", "The shirt is the doctor's. Show them the diary."),
            so,
        ),
        a.clue(
            t("Правая половина", "The right half"),
            t(
                """Двенадцать стеклянных пластинок в конвертах. На верхнем написано: «Нина Арсеньева, 13
                октября». На просвет вас пятеро, и вы все смеётесь над тем, что она сказала.""",
                """Twelve glass plates in envelopes. The top one reads “Nina Arsenyeva, 13 October”. Against
                the light there are five of you, all laughing at something that she has said.""",
            ),
            t(
                "Без этих пластинок никого не вернуть. Имена остальных одиннадцати — на конвертах.",
                "Nobody comes back without these plates. The other eleven names are on the envelopes.",
            ),
            so,
            pictures.photograph(scraped=False).store()["file"],
        ),
    ]


def _scraped(a: Author) -> list[Ref]:
    so = t("Кого Вельц соскоблит с негатива, того забывают", "Whomever Weltz scrapes off is forgotten")
    return [
        a.clue(
            t("Детские валенки", "A child's boots"),
            t(
                """Начальник станции бездетен, но каждый вечер сушит у печки маленькие валенки. На карточке
                от Вельца он обнимает за плечи пустое место.""",
                """The stationmaster has no children, yet every evening he dries a small pair of boots by the
                stove. In his portrait by Weltz, his arm is round the shoulders of nobody.""",
            ),
            t("Сына звали Митей. Он одиннадцатый.", "His son was called Mitya. He was the eleventh."),
            so,
        ),
        a.clue(
            t("Рассказ сторожа", "The watchman's story"),
            t(
                """«Он снимает серебро иглой, по крупинке, и переносит на дочкин негатив. А с серебром сходит
                всё, что о человеке помнили. Две ночи тот ещё похож на себя. Ваша — вторую».""",
                """“He lifts the silver with a needle, grain by grain, and lays it on his daughter's plate.
                All that was remembered of you goes with it. You last two nights. This is her second.”""",
            ),
            t("Срок — рассвет.", "They have until dawn."),
            so,
        ),
        a.clue(
            t("Книга заказов", "The order book"),
            t(
                """Двенадцать заказов помечены буквой «А». Против первого приписано: «хватило на три года».
                Дальше — «на год», «на полгода», «на девять дней». Ваш двенадцатый, и за ним ещё четыре
                пустые строки.""",
                """Twelve orders are marked with an A. Beside the first is written “lasted three years”. Then
                “a year”, “six months”, “nine days”. Yours is the twelfth, and four more lines are ruled
                beneath it.""",
            ),
            t("Остальные на той же пластинке. Они следующие.", "The rest are on that plate. They are next."),
            so,
        ),
    ]


def _remedy(a: Author) -> list[Ref]:
    so = t("Сложи половины на свет, позови — и человек вернётся", "Two halves, a light and a name undo it")
    return [
        a.clue(
            t("Надпись на скамье", "Words on a bench"),
            t(
                """Нацарапано шпилькой, совсем недавно: «Пока помню. У аппарата два глаза. Вторая половина у
                сторожа на погосте. Сложите и ПОЗОВИТЕ меня».""",
                """Scratched with a hairpin, not long ago: “While I remember. The camera has two eyes. The
                churchyard watchman has the other half. Join them and CALL me.”""",
            ),
            t("Нина успела понять почти всё.", "Nina had time to work out nearly all of it."),
            so,
        ),
        a.clue(
            t("Кот с двух пластинок", "The cat on two plates"),
            t(
                """Перед лампой стоят два стёклышка, одно за другим. На одном кот, на другом царапины. Ниже
                мелом: «Позвал. Пришёл!» Сам кот спит рядом, только хвост немного просвечивает.""",
                """Two bits of glass stand before the lamp, one behind the other: a cat, and a patch of
                scratches. Below, in chalk: “Called him. He came!” The cat sleeps nearby. You can see a
                little of the table through his tail.""",
            ),
            t(
                "На коте Вельц упражнялся. Людские половины он хранит в подвале.",
                "Weltz practised on the cat. He keeps the people's halves in his cellar.",
            ),
            so,
        ),
        a.clue(
            t("Аппарат с двумя глазами", "The camera with two eyes"),
            t(
                """Стереокамера: каждый снимок выходит дважды. К ней приколото: «Глаша! Правые половины бить
                немедля. Сложит кто на свет да окликнет — вся работа насмарку».""",
                """A stereo camera: it takes each picture twice. A note is pinned to it: “Glasha! Smash the
                right halves at once. If anyone joins them to the light and calls, my work is undone.”""",
            ),
            t("Она не разбила ни одной.", "She has not smashed a single one."),
            so,
        ),
    ]


def _impostor(a: Author) -> list[Ref]:
    so = t("В доме живёт не Ася, и оно боится света", "The thing in the house is not Asya, and fears light")
    return [
        a.clue(
            t("Белая могила", "The white grave"),
            t(
                """«Ася Вельц, 1907–1919». Земля не тронута. Под стеклом записка, буквы прыгают:
                «Папа, не снимай меня больше, я устала сидеть смирно. Открой лучше ставни».""",
                """“Asya Weltz, 1907–1919.” The earth is undisturbed. Under glass is a note in a shaky hand:
                “Papa, no more pictures, I am tired of sitting still. Open the shutters instead.”""",
            ),
            t(
                "Вельц не был на похоронах и записки не читал. Это лучший довод против него.",
                "Weltz stayed away from the funeral, and never read it. No argument is stronger.",
            ),
            so,
        ),
        a.clue(
            t("Слова экономки", "What the housekeeper saw"),
            t(
                """«Асенька солнце любила. А эта — я раз ставню приоткрыла, так у ней рука почернела и
                треснула. Барин с тех пор и магний от неё прячет, в павильоне».""",
                """“My Asya loved the sun. This one, I opened a shutter an inch, and her hand went black and
                cracked. The master has kept the flash powder from her ever since, out in the studio.”""",
            ),
            t("Вспышка вредит ей вдвое сильнее.", "A flash does it double harm."),
            so,
        ),
        a.clue(
            t("Прописи", "The copybook"),
            t(
                """Строчки идут справа налево, и у каждой свой почерк. В зеркале читается: «Меня зовут Ася.
                Меня зовут Митя. Меня зовут Нина. Папа, ещё. Папа, свет жжётся. Папа, ещё».""",
                """The lines run from right to left, each in a different hand. In a mirror they read: “My name
                is Asya. My name is Mitya. My name is Nina. More, Papa. The light burns, Papa. More.”""",
            ),
            t("В ней все двенадцать, а Аси нет.", "All twelve are in it. Asya is not."),
            so,
        ),
    ]


def write(a: Author) -> Clues:
    return Clues(*_five(a), *_scraped(a), *_remedy(a), *_impostor(a))
