"""The Zone demo's map, and a journey that an encounter has halted."""

from campaigns.engine import Intent
from demo import skyline
from demo.cast import Cast
from demo.mapping import halt_at, marker, place, road, territory
from demo.scenery import room
from world.map import actions, whereabouts


def _dam() -> str:
    gates = range(24, 136, 16)
    shapes = [room(14, 42, 146, 60), room(14, 33, 146, 34), *(room(x, 30, x + 4, 42) for x in gates)]
    lights = [room(x + 7, 48, x + 13, 49) for x in gates[2:5]]
    return skyline.paint(("#1d2a33", "#c98f55"), "#bfe8ff", shapes, lights)["file"]


def _wilds(gm: Intent) -> None:
    place(gm, "Плотина", "location", (55, 16), 3, "Турбины стоят, а гул не прекращается.", picture=_dam())
    place(gm, "Комбинат", "location", (79, 19), 5, "Ночью в третьем цехе горит свет.", radius=700)
    place(gm, "Стеклянное болото", "anomalous", (59, 51), 4, "Вода звенит под ногой.", radius=750)
    place(gm, "Ржавый бор", "anomalous", (32, 20), 3, "Хвоя тянется к железу.", radius=650)
    place(gm, "Тайна: бункер связистов", "location", (72, 30), 4, "Дверь заперта изнутри.", hidden=True)
    road(gm, "Тайна: тропа контрабандистов", (63, 36), (68, 33), (72, 30), (78, 24), hidden=True)
    spot = {"type": "hot-spot", "answers": {"amount": 80}}
    place(gm, "Тайна: могильник", "hazard", (66, 42), 3, "", hazard=spot, hidden=True, radius=200)
    band = {"name": "Тайна: Лодочники", "colour": "#a82a1a", "hidden": True}
    territory(gm, "Тайна: угодья банды", band, (53, 24), (64, 22), (67, 30), (55, 33), hidden=True)


def build(cast: Cast, party: list[str]) -> None:
    gm = cast.gm
    actions.set_picture(gm, built_in=True)
    guards = {"name": "Кордон", "colour": "#2f6db5", "text": "Держат периметр и продают пропуска."}
    guards["notes"] = "Тайна: пропуска нумеруют, чтобы знать, кто не вернулся."
    cordon = territory(gm, "Полоса Кордона", guards, (3, 47), (16, 45), (27, 52), (28, 66), (3, 67))
    diggers = {"name": "Артель", "colour": "#c77700", "text": "Копают, чинят и не дают в долг."}
    artel = territory(gm, "Земли Артели", diggers, (74, 44), (88, 39), (96, 47), (88, 59), (76, 58))
    gate = place(gm, "Застава", "settlement", (14, 56), 1, "Последняя горячая вода.", faction=cordon)
    place(gm, "Выселки", "settlement", (20, 26), 2, "Пять дворов, колодец и общий пулемёт.")
    quarry = place(gm, "Карьер", "settlement", (85, 53), 3, "Посёлок в кабинах экскаваторов.", faction=artel)
    ferry = place(
        gm,
        "Переправа",
        "settlement",
        (47, 38),
        2,
        "Паром ходит, пока светло.",
        notes="Тайна: паромщик в доле.",
    )
    road(
        gm,
        "Старое шоссе",
        (14, 56),
        (22, 50),
        (29, 48),
        (38, 42),
        (47, 38),
        (55, 36),
        (63, 36),
        (73, 41),
        (85, 53),
    )
    road(gm, "Просёлок", (29, 48), (26, 40), (21, 34), (20, 26))
    road(gm, "Бетонка", (47, 38), (45, 30), (47, 22), (55, 16), (62, 21), (71, 21), (79, 19))
    _wilds(gm)
    marker(cast.player1, "Брод по пояс", (46, 50), shared=True)
    marker(cast.player2, "Заначка", (24, 44), shared=False)
    marker(gm, "Тайна: здесь ляжет выброс", (38, 58), shared=False)

    whereabouts.put(gm, character_ids=party, place_id=gate)
    halt_at(gm, party, ferry, quarry, (1, 1), "Тайна: с того берега за боем следит проводник.")
