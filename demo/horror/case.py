"""The Horror demo's investigators, and the evening that brought them to the mill."""

from campaigns.actions import talk, time
from campaigns.engine import Intent
from characters.actions import roster, sheet
from characters.horror.actions import aid, checks, creation, growth, mind
from characters.horror.models import HorrorTrauma
from characters.sheet_fields import Value
from demo.cast import Cast, rolling
from demo.likenesses import emblem, sit
from demo.things import item_of
from rules.horror.terms import Stat


def _create(
    player: Intent,
    about: dict[str, Value],
    *,
    rolls: tuple[int, ...],
    stats: tuple[int, ...],
    skills: dict[str, int],
    branches: dict[str, str],
    gear: str,
) -> str:
    """`rolls` are the d6, its reroll if there is one, and the d100."""
    pk = str(creation.begin(player, values=about).value)
    for again, face in enumerate(rolls[:-1]):
        creation.roll_stat_points(rolling(player, face), character_id=pk, again=bool(again))
    creation.share_stats(player, character_id=pk, stats=dict(zip(Stat, stats, strict=True)))
    creation.roll_skill_points(rolling(player, rolls[-1]), character_id=pk)
    creation.buy_skills(player, character_id=pk, skills=skills, branches=branches)
    for key in gear.split():
        creation.buy(player, character_id=pk, key=key)
    creation.submit(player, character_id=pk)
    return pk


def _investigators(cast: Cast) -> tuple[str, str]:
    vera = _create(
        cast.player1,
        {
            "name": "Вера Ланская",
            "occupation": "уездный врач",
            "age": 34,
            "biography": "Подписала три свидетельства об утоплении за месяц. Все трое умерли в постели.",
        },
        rolls=(2, 5, 61),
        stats=(4, 5, 7, 5, 5),
        skills={
            "melee": 35,
            "shooting": 50,
            "throwing": 45,
            "stealth": 40,
            "alertness": 60,
            "medicine": 75,
            "erudition": 60,
            "persuasion": 50,
            "psychology": 55,
            "orientation": 40,
            "swimming": 36,
        },
        branches={"alertness": "sight", "erudition": "humanities", "psychology": "calming"},
        gear="revolver rounds-38 doctors-bag torch bandage bandage valerian valerian laudanum notebook",
    )
    gleb = _create(
        cast.player2,
        {
            "name": "Глеб Рогов",
            "occupation": "отставной сапёр",
            "age": 41,
            "biography": "Строил эту плотину и знает, где она слаба.",
        },
        rolls=(4, 38),
        stats=(7, 6, 4, 4, 4),
        skills={
            "melee": 65,
            "shooting": 50,
            "throwing": 60,
            "swimming": 45,
            "stealth": 40,
            "lockpicking": 45,
            "driving": 40,
            "repair": 60,
            "alertness": 45,
            "intimidation": 50,
            "orientation": 48,
        },
        branches={"melee": "blades", "repair": "mechanical"},
        gear="axe dynamite dynamite leather-coat brandy bandage rope matches",
    )
    emblem(cast.gm.viewer.campaign, "thing")
    sit(cast.player1, vera, "Вера Ланская", "woman bun glasses dark")
    sit(cast.player2, gleb, "Глеб Рогов", "cap moustache scar stern uniform")
    for character_id in (vera, gleb):
        roster.approve(cast.gm, character_id=character_id)
    return vera, gleb


def investigate(cast: Cast) -> tuple[str, str]:
    """Returns the doctor and the sapper."""
    gm, player1, player2 = cast.gm, cast.player1, cast.player2
    vera, gleb = _investigators(cast)
    sheet.edit(gm, character_id=vera, key="gm_notes", value="Тайна: пропавший мельник — её отец.")
    sheet.edit(gm, character_id=gleb, key="gm_notes", value="Тайна: он сам замуровал тот колодец.")
    talk.say(gm, text="Мельница стоит третью неделю, но по ночам колесо вертится. Против течения.")
    for face in (7, 11):
        checks.check(rolling(player1, face), character_id=vera, key="sight")
    clues = "Мокрые следы ведут в дом, а не из дома.\nВ конторской книге вырван октябрь."
    sheet.edit(player1, character_id=vera, key="clues", value=clues)
    checks.check(rolling(player2, 31), character_id=gleb, key="lockpicking")
    mind.shock(gm, character_ids=[gleb], change=-5, cause="Из-под воды в подвале на него смотрели")
    trauma = HorrorTrauma.objects.get(character_id=gleb)
    mind.name_trauma(gm, character_id=gleb, trauma_id=trauma.pk, key="water", cause=trauma.cause)
    mind.give_symptom(gm, character_id=gleb, key="stammer")
    laudanum = item_of(vera, "laudanum")
    aid.dose(player1, character_id=vera, item_id=laudanum.pk, target_id=gleb)
    growth.award(gm, character_ids=[vera], skill="forbidden_lore", points=5)
    time.pass_time(gm, seconds=3 * 3600)
    mind.shock(gm, character_ids=[vera], change=-5, cause="Тайна: она узнала голос из колодца", secret=True)
    talk.say(Intent(gm.viewer, hidden=True), text="Тайна: плотину открыли изнутри.")
    talk.roll(
        Intent(gm.viewer, hidden=True), expression="1к6", comment="Тайна: через сколько часов поднимется вода"
    )
    return vera, gleb
