"""The three sides, the places along the line, and what is met and heard there."""

from typing import NamedTuple

from demo import mapping
from demo.adventures.author import Author
from demo.adventures.words import Ref, rows, t


class Sides(NamedTuple):
    linemen: Ref
    greeters: Ref
    institute: Ref


class Places(NamedTuple):
    halt: Ref
    crossing: Ref
    yard: Ref
    post: Ref
    bridge: Ref
    railway: Ref


def sides(a: Author) -> Sides:
    linemen = a.faction(
        t("Путейцы", "The Linemen"),
        t(
            "Шестьдесят человек, которые чинят провода и живут с того, что по ним приходит.",
            "Sixty people who mend the wires, and live on what comes down them.",
        ),
        t(
            "Хотят оставить красный. Без тока не будет ни насоса, ни ограды, а до снега три недели.",
            "They want the signal left at red. No current means no pump and no fence, and snow is near.",
        ),
        "#c77700",
    )
    greeters = a.faction(
        t("Встречающие", "The Greeters"),
        t(
            "Родня тех, кто не доехал. Каждый вечер выходят на платформу. Осталось их одиннадцать.",
            "Kin of those who never arrived. They come out to the platform every night. Eleven are left.",
        ),
        t(
            "Хотят дать зелёный. Чем кормить сто двенадцать человек, они не думали.",
            "They want the signal green. How to feed a hundred and twelve more, they have not thought.",
        ),
        "#3d8b4f",
    )
    institute = a.faction(
        t("Институт", "The Institute"),
        t(
            "Белые грузовики с Большой земли. Платят вовремя и выписывают пропуска.",
            "White lorries from the Mainland. They pay on time, and they issue passes.",
        ),
        t(
            "Хотят вынуть из светофора артефакт. Взамен вывезут весь посёлок, и это не обман.",
            "They want the artefact out of the signal. In return they will resettle everyone, and mean it.",
        ),
    )
    return Sides(linemen, greeters, institute)


def places(a: Author, of: Sides) -> Places:
    a.built_in_map(30_000)
    halt = a.place(
        t("Сорок седьмой километр", "Kilometre Forty-Seven"),
        (19, 32.5),
        t("Единственный полустанок в Зоне, где горит свет.", "The one halt in the Zone with its lights on."),
        "settlement",
        1,
        faction=of.linemen.id,
    )
    crossing = a.place(
        t("Переезд", "The level crossing"),
        (30, 31.6),
        t("Шлагбаум опущен двадцать лет. Автобус всё ждёт.", "Twenty years on, the bus is still waiting."),
    )
    yard = a.place(
        t("Сортировочная", "The marshalling yard"),
        (39, 28.9),
        t("Ржавые вагоны, между ними трещит воздух.", "Rusty wagons, and air that crackles between them."),
        "anomalous",
        3,
        radius=220,
    )
    post = a.place(
        t("Двенадцатый пост", "Signal Box Twelve"),
        (45, 26.3),
        t("Отсюда управляли светофором у моста.", "The signal at the bridge was worked from here."),
        threat=3,
    )
    bridge = a.place(
        t("Мост", "The bridge"),
        (51, 24.5),
        t("За ним каждый вечер останавливается поезд.", "Every evening a train stops on its far side."),
        threat=3,
    )
    name = t("Железная дорога", "The railway")
    mapping.road(a.gm, name, (19, 32.5), (25, 32.4), (30, 31.6), (39, 28.9), (45, 26.3), (51, 24.5))
    return Places(halt, crossing, yard, post, bridge, Ref("", name))


def rumours(a: Author) -> Ref:
    told = rows(
        (
            "1. Митя перед уходом всё спрашивал, сколько в году минут.",
            "1. Before he left, Mitya kept asking how many minutes there are in a year.",
        ),
        (
            "2. По путям ходит Ревизор. С билетом не тронет, да где ж его взять. %%Билет есть у Люси.%%",
            "2. The Inspector walks the line. He spares anyone with a ticket. %%Lusya has one.%%",
        ),
        (
            "3. Варвара восемь лет не ходит к мосту. А раньше каждую неделю ходила.",
            "3. Varvara has not been to the bridge in eight years. She used to go every week.",
        ),
        (
            "4. Дед Астра встречает то жену, то сестру. Путается, старый. %%Он встречает всех.%%",
            "4. One day Old Aster is meeting his wife, the next his sister. %%He is meeting them all.%%",
        ),
        (
            "5. Доктор приехал с охраной, а охраны второй день не видно. %%Она ушла к мосту.%%",
            "5. The doctor came with guards, and nobody has seen them since. %%They went to the bridge.%%",
        ),
        (
            "6. На Сортировочной после грозы всё сдвинулось. Старым картам не верьте.",
            "6. Everything in the yard has shifted since the storm. Trust no old map.",
        ),
    )
    return a.table(t("О чём говорят в буфете", "Talk at the buffet"), told)


def wayside(a: Author, at: Places) -> Ref:
    met = rows(
        (
            "1. Рельсы поют, будто идёт состав. Ветер бьёт в лицо, а пути пусты.",
            "1. The rails sing as if a train were coming. Its wind hits your face, and the line is empty.",
        ),
        (
            "2. На столбе мелом: «Митя, вторник». Ниже, другой рукой: «Безбилетный».",
            "2. Chalked on a pole: “Mitya, Tuesday”. Below it, in another hand: “No ticket”.",
        ),
        (
            "3. В кювете лопнул чемодан. Среди платьев лежит [[Аптечка]].",
            "3. A suitcase has burst in the ditch. Among the dresses: [[First aid kit]].",
        ),
        (
            "4. На холме блеснул бинокль. %%Это люди Шершня. Они только смотрят.%%",
            "4. Binoculars flash on the hill. %%Hornet's men. They only watch.%%",
        ),
        (
            "5. Из-под насыпи выскакивает [[Попрыгун]] × 2.",
            "5. Out from under the embankment: [[Springheel]] × 2.",
        ),
        (
            "6. Репродуктор на столбе откашливается и просит не оставлять вещи без присмотра.",
            "6. A loudspeaker on a pole clears its throat, and asks you not to leave luggage unattended.",
        ),
    )
    return a.table(t("Что на путях", "Along the line"), met, [at.crossing, at.yard])
