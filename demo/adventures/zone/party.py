"""Four ready characters. Three have a reason to want one ending each, and the fourth has the casting vote."""

from demo.adventures.author import Author
from demo.adventures.heroes import stalker
from demo.adventures.words import t


def party(a: Author) -> None:
    stalker(
        a.gm,
        t("Чиж", "Siskin"),
        a.face("siskin", "young hood stubble"),
        occupation=t("проводник", "guide"),
        age=23,
        biography=t(
            """Идёт первым, с детектором и карабином. Замечает то, на что другие наступают.

            На пост Митя звал тебя. Ты обещал и проспал, и он пошёл один. Об этом никто не знает. Чего бы он
            теперь ни попросил, отказать будет трудно.""",
            """Walks first, with a detector and a carbine. Notices what others step on.

            Mitya asked you to go to the signal box with him. You promised, and overslept, and he went alone.
            Nobody knows. Whatever he asks of you now will be hard to refuse.""",
        ),
        stats=(4, 8, 6, 4, 5, 10, 4, 7),
        focus=["light_weapons", "stealth"],
        traits=["thin-skinned", "lone-wolf"],
        gear="sks 762x39 762x39 suit detector hand-torch kitbag bandage first-aid-kit",
    )
    stalker(
        a.gm,
        t("Шпала", "Crosstie"),
        a.face("crosstie", "stout beard ushanka jacket"),
        occupation=t("бывший путеец", "former lineman"),
        age=41,
        biography=t(
            """Дробовик, кувалда и золотые руки. Чинит всё, а что не чинится, то открывает.

            Твоя мать живёт на полустанке и дышит через аппарат. Аппарат включён в розетку. Дороги на Большую
            землю она может и не вынести.""",
            """A shotgun, a sledgehammer and clever hands. Mends anything, and opens what he cannot mend.

            Your mother lives at the halt, and breathes through a machine. The machine is plugged into the
            wall. She might not survive the road to the Mainland.""",
        ),
        stats=(10, 5, 9, 4, 6, 8, 5, 5),
        focus=["repair", "blades"],
        traits=["heavy-hand", "grease-monkey"],
        gear="pump buckshot buckshot sledge vest helmet tape lantern rucksack bandage first-aid-kit",
    )
    stalker(
        a.gm,
        t("Сорока", "Magpie"),
        a.face("magpie", "woman bob dark smile scarf jacket"),
        occupation=t("взломщица", "lockpicker"),
        age=29,
        biography=t(
            """Уговорит сторожа, а не уговорит — откроет сама. Стреляет быстро и не всегда по делу.

            По паспорту ты Белова. Твоя старшая сестра Нина повела тот поезд, когда тебе было девять, и
            обещала вернуться к ужину. Теперь ты старше её.""",
            """Talks her way past the watchman, or else lets herself in. Shoots fast, and sometimes aptly.

            Your real name is Belova. Your big sister Nina took that train out when you were nine, and
            promised to be home for supper. You are older than she is now.""",
        ),
        stats=(4, 9, 6, 10, 6, 6, 5, 4),
        focus=["speech", "lockpicking"],
        traits=["silver-tongue"],
        gear="aps 9x18 9x18 9x18 9x18 vest lockpicks hand-torch radio flashbang kitbag first-aid-kit",
    )
    stalker(
        a.gm,
        t("Йод", "Iodine"),
        a.face("iodine", "woman glasses bun fair sweater"),
        occupation=t("фельдшер", "medic"),
        age=36,
        biography=t(
            """Зашьёт, перевяжет и объяснит, почему ты сам виноват. Разбирается в приборах и артефактах.

            Ты была лаборанткой у Ланге и знаешь: неудобные ленты он выбрасывает у машины. На Большой земле у
            тебя дочь. Её операция стоит тридцать тысяч, ровно твоя доля от того, что платит Институт.""",
            """Stitches you up, and explains why it was your own fault. Knows instruments and artefacts.

            You were Lange's assistant, and know that he drops awkward tapes beside his lorry. Your daughter
            is on the Mainland. Her operation costs thirty thousand: just your share of what the Institute
            pays.""",
        ),
        stats=(5, 6, 6, 6, 10, 8, 8, 6),
        focus=["medicine", "science"],
        traits=["bookworm"],
        gear="kedr 9x18 9x18 9x18 9x18 vest dosimeter hand-torch rucksack army-kit army-kit first-aid-kit "
        "first-aid-kit haemostatic bandage bandage chelator",
    )
