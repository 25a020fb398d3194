"""Who has a stake in the train."""

from typing import NamedTuple

from demo.adventures.author import Author
from demo.adventures.words import Ref, t
from demo.adventures.zone.lands import Places, Sides


class People(NamedTuple):
    varvara: Ref
    aster: Ref
    lange: Ref
    lusya: Ref
    mitya: Ref
    nina: Ref
    hornet: Ref


def _leaders(a: Author, of: Sides, at: Places) -> tuple[Ref, Ref, Ref]:
    varvara = a.person(
        t("Варвара Кольцова", "Varvara Koltsova"),
        a.face("varvara", "woman old stern bun uniform"),
        t(
            "Начальница полустанка. Помнит, у кого сколько дров, и никогда не повышает голоса.",
            "The stationmaster. She knows how much firewood everyone has, and never raises her voice.",
        ),
        t(
            """Восемь лет знает, что пассажиры живы: подобрала у моста записку. Каждую осень решает
            открыть светофор весной. Каждую весну кто-нибудь болеет.

            **Говорит:** «Для них зима — три часа. Для нас — шестьдесят гробов. Посчитайте сами».""",
            """For eight years she has known that the passengers are alive: she picked up a note by the
            bridge. Every autumn she resolves to clear the signal in spring. Every spring someone is ill.

            **She says:** “To them a winter is three hours. To us it is sixty coffins. You do the sum.”""",
        ),
        at=at.halt,
        of=of.linemen,
    )
    aster = a.person(
        t("Аркадий Вершинин", "Arkady Vershinin"),
        a.face("aster", "old thin beard cap scarf"),
        t(
            "Старший у Встречающих. Выходит к поезду с астрами. На левой руке нет двух пальцев.",
            "The eldest of the Greeters. He meets the train with asters. His left hand lacks two fingers.",
        ),
        t(
            """Тот самый дежурный. По приказу закрыл светофор, положил трубку и убежал. Вернулся под чужим
            именем, но дойти до поста так и не смог. Назовут по фамилии — не станет отпираться.

            **Говорит:** «Я ей сказал: минуточку. Понимаете? Минуточку».""",
            """He was the signalman. On orders he set the signal to red, hung up and ran. He came back under
            another name, but has never made himself walk to the box. Called by name, he denies nothing.

            **He says:** “I told her, just a minute. Do you see? Just a minute.”""",
        ),
        guise=t("Дед Астра", "Old Aster"),
        at=at.halt,
        of=of.greeters,
    )
    lange = a.person(
        t("Доктор Ланге", "Doctor Lange"),
        a.face("lange", "thin glasses parted fair suit"),
        t(
            "Физик из Института. Простужен, вежлив, всех угощает леденцами от кашля.",
            "A physicist from the Institute. He has a cold, good manners, and cough drops for everyone.",
        ),
        t(
            """Уверяет, что поезд — запись, вроде эха. Его же прибор услышал в вагонах сердца, и эту ленту
            он в отчёт не вклеил. Если прижать его лентой, оставит посёлку свой генератор.

            **Говорит:** «Я предлагаю спасти шестьдесят человек, которые точно существуют».""",
            """He insists that the train is a recording, a kind of echo. His own instrument heard hearts in
            it, and he left that tape out of his report. Faced with it, he will give up his generator.

            **He says:** “I am offering to save sixty people who definitely exist.”""",
        ),
        at=at.halt,
        of=of.institute,
    )
    return varvara, aster, lange


def people(a: Author, of: Sides, at: Places) -> People:
    varvara, aster, lange = _leaders(a, of, at)
    lusya = a.person(
        t("Люся Буфетчица", "Lusya of the Buffet"),
        a.face("lusya", "woman stout smile kerchief blouse"),
        t(
            "Чай, патроны, бинты. Без двадцати десять всегда включает радио погромче.",
            "Tea, cartridges, bandages. At twenty to ten she always turns the radio up.",
        ),
        t(
            """Посадила в тот поезд семилетнего Костика и побежала за забытой сумкой. Хранит свой билет и
            отдаст его тому, кто спросит, зачем ей радио. Доносит доктору за пропуск: хочет уехать от
            гудка. Узнает, что сын жив, — выдаст засаду у моста.

            **Говорит:** «В долг не даю. У нас тут все на минуточку уходят».""",
            """She put seven-year-old Kostya on that train, and ran back for a bag. She still has her ticket,
            and gives it to whoever asks why the radio. She informs for the doctor, to earn a pass away
            from the horn. Told that her son lives, she gives away the ambush at the bridge.

            **She says:** “No credit. Round here everyone is only going for a minute.”""",
        ),
    )
    a.shop(
        lusya,
        {"bandage": 8, "first-aid-kit": 4, "haemostatic": 2, "chelator": 2, "hand-torch": 2, "detector": 1}
        | {"9x18": 96, "762x39": 40, "buckshot": 30, "rgd5": 2, "strong-tea": 1},
        purse=9000,
    )
    mitya = a.person(
        t("Митя", "Mitya"),
        a.face("mitya", "young wild fair sweater"),
        t(
            "Монтёр, девятнадцать лет. Ушёл на пост проверить реле и третий день не возвращается.",
            "A wireman of nineteen. He went to the signal box to check a relay, three days ago.",
        ),
        t(
            """Реле он выдумал: нашёл у матери записку и пошёл проверять. Дважды говорил с поездом. Нога
            прокушена, за дверью Ревизор. Чего хочет, сам не знает, и поступит, как скажет отряд.

            **Говорит:** «Она спросила, который час. А я не смог сказать, который год».""",
            """There was no relay: he found his mother's note and went to see. He has spoken to the train
            twice. His leg is bitten, and the Inspector is at the door. He will do as the party says.

            **He says:** “She asked me the time. And I couldn't tell her the year.”""",
        ),
        of=of.linemen,
    )
    nina = a.person(
        t("Нина Белова", "Nina Belova"),
        a.face("nina", "woman young braid dark peaked uniform"),
        t(
            "Помощник машиниста. Голос в трубке: молодой, охрипший и очень злой.",
            "The assistant driver. A voice on the telephone: young, hoarse and very angry.",
        ),
        t(
            """Для неё идут шестые сутки. За окнами мелькают зимы, и она всё поняла, но пассажирам не
            говорит. На красный поезд не трогается, она пробовала. Вода кончилась позавчера. В третьем
            вагоне тяжёлые роды: без врача у женщины часа два.

            **Говорит:** «Двенадцатый, вы там уснули? Сколько нам ещё стоять?»""",
            """For her it is the sixth day. Winters flicker past the windows; she has understood, and has not
            told the passengers. The train will not move against a red: she has tried. The water ran out
            two days ago. In the third carriage a birth is going badly, and the mother has about two hours.

            **She says:** “Twelve, are you asleep there? How much longer?”""",
        ),
    )
    hornet = a.person(
        t("Шершень", "Hornet"),
        a.face("hornet", "stern scar stubble helmet jacket"),
        t("Командует охраной доктора. Жуёт спичку.", "He leads the doctor's guards, and chews a match."),
        t(
            """Нашёл на артефакт своего покупателя, так что доктора не послушает. За убитых ему не платят:
            потеряв двоих, уходит.

            **Говорит:** «Отойдите от шкафа, и все успеют на свои поезда».""",
            """He has a buyer of his own for the artefact, so the doctor cannot call him off. Nobody pays him
            for the dead: with two men down, he leaves.

            **He says:** “Step away from the cabinet, and nobody misses their train.”""",
        ),
        of=of.institute,
    )
    a.tie(varvara, t("приёмный сын", "her adopted son"), mitya, secret=False)
    a.tie(lange, t("нанял", "hired"), hornet, secret=False)
    a.tie(lusya, t("держит буфет", "keeps the buffet"), at.halt, secret=False)
    a.tie(lusya, t("доносит", "informs for"), lange)
    a.tie(aster, t("велел ей подождать", "told her to wait"), nina)
    a.tie(varvara, t("узнала его и молчит", "knows him, and says nothing"), aster)
    return People(varvara, aster, lange, lusya, mitya, nina, hornet)
