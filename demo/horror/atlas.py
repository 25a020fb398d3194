"""The Horror demo's map, and a journey that an encounter has halted."""

from demo import skyline
from demo.cast import Cast
from demo.mapping import halt_at, marker, place, road, territory
from demo.scenery import Line, arc, room
from world.map import actions, whereabouts


def _mill() -> str:
    house: Line = [(62, 60), (62, 38), (58, 38), (80, 19), (102, 38), (98, 38), (98, 60)]
    shapes = [house, arc(108, 50, 12), room(88, 20, 92, 32)]
    lights = [room(78, 30, 82, 35), room(68, 44, 72, 50), arc(30, 17, 5)]
    return skyline.paint(("#0d1220", "#62707a"), "#f0dca0", shapes, lights)["file"]


def build(cast: Cast, party: list[str]) -> None:
    gm = cast.gm
    actions.set_picture(gm, built_in=True)
    actions.set_scale(gm, metres=25_000)
    parish = {"name": "Приход Тихой Воды", "colour": "#6b2f86", "text": "Крестят только по ночам."}
    parish["notes"] = "Тайна: в приходской книге нет ни одних похорон."
    flock = territory(gm, "Приходские земли", parish, (7, 17), (22, 15), (27, 29), (18, 35), (8, 31))
    town = place(gm, "Устье", "settlement", (44, 49), 1, "Уездный городок: пристань, управа, архив.")
    place(gm, "Погост", "settlement", (16, 25), 2, "Ставни здесь не открывают и днём.", faction=flock)
    asylum = place(gm, "Лечебница", "location", (78, 24), 3, "Закрыта на карантин одиннадцатый год.")
    place(gm, "Гнилая падь", "anomalous", (21, 42), 4, "Туман стоит против ветра.", radius=800)
    mill = place(gm, "Мельница", "location", (60, 24), 3, "Колесо вертится в стоячей воде.", picture=_mill())
    place(
        gm, "Тайна: часовня", "location", (35, 19), 5, "", notes="Тайна: колокол звонит снизу.", hidden=True
    )
    dread = {"type": "haunt", "answers": {"change": -3}}
    place(gm, "Тайна: омут", "hazard", (55, 19), 4, "", hazard=dread, hidden=True)
    road(gm, "Уездный тракт", (44, 49), (49, 43), (56, 37), (57, 30), (60, 24), (69, 26), (78, 24))
    road(gm, "Гать", (44, 49), (38, 41), (31, 33), (23, 29), (16, 25))
    marker(cast.player1, "Здесь нашли лодку", (57, 51), shared=True)
    whereabouts.put(gm, character_ids=party, place_id=town)
    halt_at(gm, party, mill, asylum, (1, 1, 1), "Тайна: за ними едут от самого Устья.")
