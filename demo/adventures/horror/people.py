"""Who is awake in Serebryanka tonight."""

from typing import NamedTuple

from demo.adventures.author import Author
from demo.adventures.horror import pictures
from demo.adventures.horror.clues import Clues
from demo.adventures.horror.places import Places
from demo.adventures.words import Ref, t


class People(NamedTuple):
    nina: Ref
    stationmaster: Ref
    watchman: Ref
    housekeeper: Ref
    weltz: Ref
    negative: Ref


def _in_town(a: Author, places: Places, clues: Clues) -> list[Ref]:
    return [
        a.person(
            t("Нина Арсеньева", "Nina Arsenyeva"),
            a.face("nina", pictures.SITTERS["nina"]),
            t(
                """Сидит в углу без вещей и смотрит на вас так, будто ждёт, когда вы перестанете дурачиться.
                Стоит отвернуться, и её лица уже не вспомнить.""",
                """She sits in the corner with no luggage, and looks at you as if waiting for the joke to end.
                Turn away, and you cannot recall her face.""",
            ),
            t(
                f"""Глава экспедиции и жена доктора. Знакомится с вами сегодня в шестой раз и ещё шутит об
                этом. Своего имени не может ни сказать, ни написать. Со станции не уйдёт: её уносит ветром.

                Кто заговорит с ней, получит улику {clues.familiar}.""",
                f"""She leads the expedition, and is the doctor's wife. This is her sixth introduction to them
                today, and she still jokes about it. She can neither say nor write her name, nor leave the
                station: the wind would carry her off.

                Whoever talks to her gets {clues.familiar}.""",
            ),
            guise=t("Незнакомка в шарфе", "The woman in the scarf"),
            at=places.station,
        ),
        a.person(
            t("Фома Лукич Зябликов", "Foma Zyablikov"),
            a.face("zyablikov", "stout afraid moustache peaked uniform"),
            t(
                "Начальник станции. Суетлив, услужлив и всем приезжим советует сняться на память.",
                "The stationmaster. He fusses, he obliges, and he tells every visitor to have a photo taken.",
            ),
            t(
                f"""Получает от Вельца рубль за приезжего. В августе отказался, а с сентября почему-то плачет
                по вечерам. Через слово говорит «виноват-с». Багажную отопрёт по первой просьбе.

                Спросят о семье или о фотографе — {clues.boots}.""",
                f"""Weltz pays him a rouble a visitor. In August he refused, and since September he has wept
                in the evenings without knowing why. He begs pardon in every sentence, and unlocks the luggage
                room if asked.

                Ask about his family or the photographer: {clues.boots}.""",
            ),
            at=places.station,
        ),
        a.person(
            t("Яков Штерн", "Yakov Stern"),
            a.face("stern", "thin beard wild ushanka jacket"),
            t(
                "Сторожит погост. Окает по-деревенски, но пальцы у него тонкие и в чёрных пятнах.",
                "He keeps the churchyard. He talks like a peasant, but has fine fingers, stained black.",
            ),
            t(
                f"""Бывший ученик Вельца. Сам придумал, как переносить серебро, а когда понял, что вышло,
                сбежал и взял имя с ближайшего креста. Разволнуется — забывает окать. В дом не пойдёт.

                Спросят о пятнах или покажут снимок — {clues.confession}.""",
                f"""Once Weltz's apprentice. It was he who found how to move the silver. When he saw what came
                of it he ran, and took a name off the nearest cross. His accent slips when he is upset. He
                will not enter the house.

                Ask about the stains, or show him the photograph: {clues.confession}.""",
            ),
            guise=t("Сторож Никодим", "Nikodim the watchman"),
            at=places.cemetery,
        ),
    ]


def _in_the_house(a: Author, house: Ref, clues: Clues) -> list[Ref]:
    return [
        a.person(
            t("Глафира Саввишна", "Glafira Savvishna"),
            a.face("glafira", "woman old stern kerchief"),
            t(
                "Экономка Вельца. Ходит по дому без свечи и говорит только шёпотом.",
                "Weltz's housekeeper. She goes about without a candle, and speaks only in a whisper.",
            ),
            t(
                f"""Вынянчила Асю и сама её хоронила. Пластинки, которые велено бить, носит на погост в
                корзине с пирогами. Барина жалеет и просит не убивать. Ключ от подвала держит в солонке.

                Помянут Асю добрым словом — {clues.burn}.""",
                f"""She nursed Asya, and buried her. The plates that she is told to smash go to the churchyard
                under a basket of pies. She pities her master, and begs for his life. The cellar key is in her
                salt box.

                Speak kindly of Asya: {clues.burn}.""",
            ),
            at=house,
        ),
        a.person(
            t("Август Вельц", "August Weltz"),
            a.face("weltz", "old thin parted glasses suit"),
            t(
                "Фотограф. Говорит тихо и ласково, а смотрит так, будто прикидывает, откуда дать свет.",
                "The photographer. His voice is gentle, and he looks at you as if placing a lamp.",
            ),
            t(
                f"""Пока дочь умирала от тифа, он её снимал: боялся не успеть. Убийцей себя не считает:
                «Никто ведь не плачет. Я один на свете беру так, что никому не больно».

                В глубине души знает, что это не Ася. Его доймут {clues.grave}, {clues.copybook} и
                {clues.burn}.""",
                f"""While his daughter died of typhus he photographed her, afraid of running out of time. He
                is no murderer, he says: “Nobody weeps. I alone take in such a way that it hurts no one.”

                At heart he knows that it is not Asya. What reaches him: {clues.grave}, {clues.copybook} and
                {clues.burn}.""",
            ),
            at=house,
        ),
        a.person(
            t("Негатив", "The Negative"),
            pictures.negative().store()["file"],
            t(
                "Девочка лет двенадцати. Коса белая, лицо тёмное, зрачки светятся. Сбоку её почти не видно.",
                "A girl of twelve, with a white braid, a dark face and shining pupils. She has no side view.",
            ),
            t(
                """Семь лет чужой памяти на детском портрете. Умеет только хотеть ещё. Говорит голосами
                соскобленных, и охотнее всего Нининым: «Лёвушка, ты же меня не ударишь?»""",
                """Seven years of other people's memories, laid on a child's portrait. All it can do is want
                more. It speaks in the voices of the scraped, and likes Nina's best: “Lev, dear, you wouldn't
                hit me?”""",
            ),
            guise=t("Ася", "Asya"),
            at=house,
        ),
    ]


def write(a: Author, places: Places, clues: Clues) -> People:
    who = People(*_in_town(a, places, clues), *_in_the_house(a, places.house, clues))
    a.tie(who.stationmaster, t("шлёт ему приезжих", "sends him visitors"), who.weltz)
    a.tie(who.watchman, t("беглый ученик", "runaway apprentice"), who.weltz)
    a.tie(who.housekeeper, t("носит ему пластинки", "brings him the plates"), who.watchman)
    a.tie(who.housekeeper, t("служит тридцать лет", "thirty years in his service"), who.weltz, secret=False)
    a.tie(who.weltz, t("зовёт дочерью", "calls her his daughter"), who.negative, secret=False)
    a.tie(who.negative, t("говорит её голосом", "speaks in her voice"), who.nina)
    return who
