"""The four who are left of a museum's expedition. Each has a gap in their life where the fifth was."""

from demo.adventures.author import Author
from demo.adventures.heroes import investigator
from demo.adventures.horror.pictures import SITTERS
from demo.adventures.words import t


def _skills(text: str) -> dict[str, int]:
    words = text.split()
    return dict(zip(words[::2], map(int, words[1::2]), strict=True))


def write(a: Author) -> None:
    investigator(
        a.gm,
        t("Лев Арсеньев", "Lev Arsenyev"),
        a.face("arsenyev", SITTERS["arsenyev"]),
        occupation=t("врач", "doctor"),
        age=41,
        biography=t(
            """Перевяжет, успокоит и всему найдёт разумное объяснение. В драке держится позади.

            Вы убеждённый холостяк. Но сегодня утром заметили у себя обручальное кольцо, и оно не снимается:
            вросло лет за десять. Остальным вы пока не говорили.""",
            """He binds wounds, calms nerves and explains everything away. In a fight he stays behind.

            You are a confirmed bachelor. But this morning you noticed a wedding ring on your hand, and it
            will not come off: it has had ten years to settle. You have not told the others.""",
        ),
        rolls=(6, 70),
        stats=(4, 5, 7, 6, 5),
        skills=_skills(
            """medicine 70 psychology 60 erudition 50 alertness 50 persuasion 50 melee 45 shooting 45
            orientation 40 lockpicking 40 throwing 35 swimming 35 stealth 35 driving 35 intimidation 35
            repair 30"""
        ),
        branches={"psychology": "calming"},
        gear="cane derringer rounds-32 doctors-bag lantern dressing dressing valerian bromide laudanum",
    )
    investigator(
        a.gm,
        t("Тася Мороз", "Tasya Moroz"),
        a.face("moroz", SITTERS["moroz"]),
        occupation=t("репортёр", "reporter"),
        age=23,
        biography=t(
            """Всё замечает, всех разговорит и откроет любую дверь. Быстрая, но хрупкая.

            Вы всего добились сами. Только вот ваш блокнот исчёркан чужим красным карандашом, правка умная и
            нежная, а на последней странице стоит: «Уже лучше меня. Горжусь».""",
            """She notices everything, gets anyone talking and opens any door. Quick, but easily hurt.

            You owe your career to nobody. Yet your notebook is full of someone's red pencil, wise and fond,
            and the last page says: “Better than me already. So proud.”""",
        ),
        rolls=(6, 60),
        stats=(4, 7, 6, 6, 4),
        skills=_skills(
            """alertness 65 lockpicking 60 persuasion 60 stealth 50 throwing 50 shooting 50 psychology 45
            erudition 45 orientation 45 melee 40 swimming 35 medicine 30 driving 30 repair 25"""
        ),
        branches={"alertness": "sight"},
        gear="pistol rounds-32 lockpicks torch camera notebook soft-shoes valerian bandage",
    )
    investigator(
        a.gm,
        t("Степан Бугров", "Stepan Bugrov"),
        a.face("bugrov", SITTERS["bugrov"]),
        occupation=t("шофёр", "driver"),
        age=35,
        biography=t(
            """Самый сильный. Чинит, ломает и первым идёт туда, куда остальным не хочется.

            В двадцатом году вас, раненого, одиннадцать вёрст тащили по снегу, и вы поклялись отплатить.
            Клятву помните слово в слово. А кому клялись — со вчерашнего дня не помните.""",
            """The strongest. He mends things, breaks things, and goes first where nobody wants to go.

            In 1920 someone dragged you, wounded, through seven miles of snow, and you swore to repay it. You
            remember the oath word for word. Since yesterday, you cannot think to whom you swore it.""",
        ),
        rolls=(5, 50),
        stats=(8, 5, 4, 4, 5),
        skills=_skills(
            """melee 70 repair 60 driving 60 throwing 50 intimidation 50 shooting 50 swimming 45 alertness 45
            orientation 45 lockpicking 35 medicine 30 stealth 30 persuasion 25"""
        ),
        branches={"melee": "blades", "repair": "mechanical", "driving": "driver"},
        gear="axe crowbar leather-coat lantern rope brandy bandage bandage matches",
    )
    investigator(
        a.gm,
        t("Марта Озолинь", "Marta Ozolin"),
        a.face("ozolin", SITTERS["ozolin"]),
        occupation=t("агент угрозыска", "detective"),
        age=38,
        biography=t(
            """Охраняет музейный груз. Метко стреляет, чует ложь и не пугается по пустякам.

            Вы ни разу не потеряли человека, за которого отвечали. В вашем мандате сказано: «сопровождает
            четверых». Вы пересчитываете спутников весь день, и каждый раз выходит трое.""",
            """She guards the museum's cargo. She shoots straight, smells a lie and is hard to frighten.

            You have never lost anyone in your charge. Your warrant says “to escort four persons”. You have
            been counting your companions all day, and it keeps coming to three.""",
        ),
        rolls=(6, 55),
        stats=(6, 6, 5, 4, 6),
        skills=_skills(
            """shooting 70 intimidation 60 psychology 55 alertness 50 melee 50 stealth 50 orientation 50
            lockpicking 40 throwing 40 persuasion 35 medicine 35 swimming 35 driving 35"""
        ),
        branches={"shooting": "light_arms", "psychology": "analysing"},
        gear="revolver rounds-38 knife leather-coat torch dressing bromide",
    )
