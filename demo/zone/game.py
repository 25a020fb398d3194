"""The Zone demo: an ambush at the crossing, a round in."""

from campaigns.actions import talk
from campaigns.engine import Intent
from characters.actions import roster, sheet
from characters.zone.actions import creation, shop
from characters.zone.models import ZoneCreature
from combat.actions import line_up, turns
from combat.zone.actions import attack
from demo import clues, dealings, people, sessions, tables, writing
from demo.cast import Cast, rolling
from demo.game import DemoGame
from demo.likenesses import emblem, pictured, sit
from demo.things import item_of
from demo.zone import atlas, folk, hazards, scenes, texts, things
from demo.zone.clues import CASE
from demo.zone.growth import grow
from demo.zone.sessions import PLAN, RECAP

NAME = "Переправа"
BANDITS = (
    "hood stubble scar stern",
    "bald beard stout sweater",
    "cap stubble cigarette",
    "beanie respirator",
)


def _create(
    player: Intent,
    *,
    name: str,
    about: dict[str, str | int | None],
    stats: tuple[int, ...],
    focus: list[str],
    trait: str,
    gear: list[str],
) -> str:
    pk = str(creation.begin(player, name=name).value)
    creation.describe(player, character_id=pk, step=2, values=about)
    creation.roll_stats(rolling(player, *stats), character_id=pk)
    creation.choose_focus(player, character_id=pk, focus=focus)
    creation.choose_traits(player, character_id=pk, keys=[trait])
    creation.roll_budget(rolling(player, 4), character_id=pk)
    for key in gear:
        shop.buy(player, character_id=pk, key=key)
    creation.submit(player, character_id=pk, values={"location": NAME, "organisation": "нейтрал"})
    return pk


def _shoot(intent: Intent, shooter: str, weapon: str, target: str, **options: str) -> None:
    item = item_of(shooter, weapon)
    attack(intent, character_id=shooter, weapon_key=item.pk, target_id=target, options=options)


def _secrets(cast: Cast, galka: str, prokhor: str, bandit: str) -> None:
    gm = cast.gm
    notes = {
        galka: "Тайна: её брат жив и водит людей для банды.",
        prokhor: "Тайна: за ним идут по следу от самого кордона.",
        bandit: "Тайна: сдастся, если останется один.",
    }
    for character_id, note in notes.items():
        sheet.edit(gm, character_id=character_id, key="gm_notes", value=note)
    talk.roll(Intent(gm.viewer, hidden=True), expression="1к12", comment="Тайна: кто придёт на выстрелы")
    talk.say(Intent(gm.viewer, hidden=True), text="Тайна: паром заминирован.")
    talk.say(gm, text="Тайна: под настилом тайник.", whisper_to=gm.viewer.user.pk)
    talk.say(gm, text="Галка, в камышах справа что-то блеснуло.", whisper_to=cast.player1.viewer.user.pk)
    sniper = {**ZoneCreature.objects.get(key="marksman").spec(), "name_ru": "Тайна: стрелок в камышах"}
    sniper = pictured("zone", sniper, "hood eyepatch stubble thin")
    line_up.join(rolling(gm, 3), character_ids=[], creatures=[{**sniper, "name_en": ""}], hidden=True)


class ZoneDemo(DemoGame):
    system = "zone"
    slug = "demo-zone"
    name = NAME

    def build(self, cast: Cast) -> None:
        gm, player1, player2 = cast.gm, cast.player1, cast.player2
        galka = _create(
            player1,
            name="Галка",
            about={"age": 29, "occupation": "проводник", "biography": "Знает каждый брод отсюда до плотины."},
            stats=(4, 8, 6, 5, 6, 10, 3, 7),
            focus=["light_weapons", "stealth"],
            trait="wiry",
            gear=["aks74u", "545", "545", "knife", "vest", "rucksack", "bandage", "bandage", "first-aid-kit"],
        )
        prokhor = _create(
            player2,
            name="Прохор",
            about={"age": 47, "callsign": "Дед", "occupation": "фельдшер"},
            stats=(8, 5, 8, 4, 8, 5, 6, 4),
            focus=["medicine", "blades"],
            trait="heavy-hand",
            gear=[
                "sawn-off",
                "buckshot",
                "slug",
                "hatchet",
                "suit",
                "helmet",
                "bandage",
                "haemostatic",
                "stimulant",
            ],
        )
        emblem(gm.viewer.campaign, "hood gasmask")
        sit(player1, galka, "Галка", "woman braid beanie dark")
        sit(player2, prokhor, "Прохор", "old beard ushanka stout")
        for character_id in (galka, prokhor):
            roster.approve(gm, character_id=character_id)
        things.build(cast, galka, prokhor)
        atlas.build(cast, [galka, prokhor])
        hazards.on_the_way(cast, galka, prokhor)
        grow(cast, galka, prokhor)
        tables.build(cast, tables.ZONE)
        writing.build(cast, texts.SCRIPT)
        dealings.build(cast, [galka, prokhor], texts.MARKET)
        people.build(cast, folk.FOLK)
        sessions.end_the_first(cast, **RECAP)
        yard = scenes.yard(gm)
        yard.open()
        talk.say(gm, text="Паром стоит у того берега. Из-за будки выходят четверо, и руки у них заняты.")
        bandits = [pictured("zone", ZoneCreature.objects.get(key="bandit").spec(), each) for each in BANDITS]
        line_up.join(rolling(gm, 5, 4, 6, 5, 2, 1), character_ids=[galka, prokhor], creatures=bandits)
        first, second, third, fourth = (
            gm.viewer.campaign.characters.filter(is_npc=True).order_by("tag").values_list("pk", flat=True)
        )
        yard.stand({first: (11, 7), second: (10, 9), third: (12, 10), fourth: (14, 9)})
        _secrets(cast, galka, prokhor, first)
        sniper = gm.viewer.campaign.characters.get(hidden=True).pk
        yard.stand({sniper: (23, 13), galka: (7, 7), prokhor: (8, 9)})
        scenes.prepare(gm, yard)
        people.stage(cast, folk.FOLK)
        clues.build(cast, CASE)
        sessions.plan(cast, PLAN)
        hazards.hidden_effect(cast, first)

        _shoot(rolling(player1, 4, 2, 5, 2), galka, "aks74u", first, mode="burst")
        turns.end_turn(player1, character_id=galka, round=1)
        _shoot(rolling(gm, 2), first, "pm", galka)
        turns.end_turn(gm, character_id=first, round=1)
        _shoot(rolling(gm, 6, 1, 5, 2, 2, 4, 5), second, "pm", prokhor)
        turns.end_turn(gm, character_id=second, round=1)
