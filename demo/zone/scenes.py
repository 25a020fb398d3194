"""The Zone demo's scenes: the ferry yard at dusk, a field of anomalies, and the works on the far bank."""

from campaigns.engine import Intent
from demo import skyline
from demo.scenery import COLD, Plot, arc, line, room
from world.zone.scene_anomalies import copy_of


def yard(gm: Intent) -> Plot:
    plot = Plot.new(
        gm,
        (2, 8),
        name="Двор у переправы",
        width=26,
        height=16,
        daylight="dusk",
        text="Солнце село за насосную. В бочке догорает покрышка, трос уходит в туман и тихо гудит. "
        "Шлагбаум поднят, в будке ещё тёплый чайник, а паромщика нигде нет.",
        notes="Тайна: паромщик заперся в щитовой. Если банда побежит, он уйдёт через кабельный лаз.",
    )
    pump_house = line(18, 1, 25, 1, 25, 8, 19, 8, 18, 7, 18, 1), line(22, 1, 22, 8)
    plot.draw("wall", *pump_house, room(10, 2, 14, 5), arc(4, 3, 1.8), line(14, 2, 18, 2), room(7, 12, 9, 14))
    plot.draw("window", line(11, 5, 13, 5), line(10, 3, 10, 4), line(18, 3, 18, 4), line(20, 8, 21, 8))
    plot.draw("window", line(7, 12.5, 7, 13.5))
    sandbags = arc(4.5, 11.5, 1.7, -75, 75), arc(16.5, 11.5, 1.7, 105, 255), line(15, 6, 15, 8)
    quay = line(1, 15, 19, 15), line(22, 15, 25, 15, 25, 10)
    pumps = arc(20.5, 2.5, 0.7), arc(20.5, 4.5, 0.7)
    plot.draw(
        "low",
        *sandbags,
        *quay,
        *pumps,
        line(9, 12, 13, 12, 13, 14, 9, 14),
        line(1, 5, 1, 7),
        line(1, 10, 1, 12),
    )
    plot.door(14, 3, 14, 4, state="open")
    plot.door(18, 5, 18, 6)
    plot.door(22, 6, 22, 7, state="locked")
    plot.light(9.5, 8.5, 4, "ff9040")
    plot.light(12, 3.5, 2)
    plot.light(19.5, 6.5, 3, COLD)
    plot.find(10, 2, "Тайна: за чайником", "lockpicks")
    plot.pin(20, 14, "Тайна: лебёдка", "Тайна: трос подпилен и лопнет на середине реки.")
    return plot


def _field(gm: Intent) -> Plot:
    plot = Plot.new(
        gm,
        (1, 7),
        name="Тайна: Стеклянное болото",
        width=22,
        height=14,
        text="Тайна: бетонка тонет в осоке. Вода между плитами не рябит от ветра, а звенит. "
        "У разбитой теплицы лежит рюкзак, совсем новый, и к нему не ведёт ни один след.",
        notes="Тайна: чистая тропа идёт вдоль северной ограды. Рюкзак — приманка.",
    )
    plot.draw("wall", line(15, 7, 15, 4, 20, 4, 20, 10, 17, 10), arc(7, 11, 1.6, -120, 150))
    plot.draw("window", line(16, 4, 19, 4), line(20, 5, 20, 9), line(15, 5, 15, 6))
    plot.draw("low", line(2, 1, 8, 1), line(10, 1, 14, 1, 15, 2), line(17, 6, 19, 6), line(17, 8, 19, 8))
    plot.find(14, 9, "Тайна: новый рюкзак", "first-aid-kit", hidden=False)
    plot.foes("mudlark", "Тайна: жилец теплицы", (19, 5))
    usual = {"difficulty": "normal"}
    for key, *cells in (
        ("cricket", (6, 6), (6, 7), (7, 7)),
        ("cricket", (9, 3), (10, 3)),
        ("hoarfrost", (11, 7), (11, 8), (12, 8), (12, 9)),
        ("stove", (13, 5)),
        ("bird-cherry", (10, 11), (11, 11), (11, 12)),
    ):
        plot.hazard("", {"type": "anomaly", "anomaly": copy_of(key, ""), **usual}, *cells)
    plot.hazard(
        "Тайна: горячая лужа", {"type": "hot_spot", "amount": 60, **usual}, (14, 11), (15, 11), (15, 12)
    )
    plot.hazard(
        "Тайна: растяжка", {"type": "zone_trap", "amount": 20, "harm": "blast", **usual}, (15, 8), (15, 9)
    )
    return plot


def _works(gm: Intent) -> Plot:
    halls = line(50, 60, 50, 47, 60, 42, 60, 47, 70, 42, 70, 47, 80, 42, 80, 38, 104, 38, 104, 60)
    tower = line(110, 60, 114, 48, 115, 38, 114, 30, 130, 30, 129, 38, 130, 48, 134, 60)
    stacks = [line(x, 40, x + 0.8, top, x + 2.7, top, x + 3.5, 40) for x, top in ((84, 10), (94, 17))]
    windows = [room(x, 44, x + 2.5, 49) for x in (84, 89, 94)]
    shapes = [halls, tower, *stacks, room(0, 59, 160, 60)]
    return Plot.new(
        gm,
        picture=skyline.paint(("#1d2a33", "#d08a48"), "#ffe2a0", shapes, [*windows, arc(28, 34, 5)]),
        name="Тайна: Комбинат с воды",
        text="Тайна: туман расходится на середине реки, и вы видите Комбинат. Трубы не дымят двадцать лет. "
        "В третьем цехе горит свет, и над водой плывёт гудок к ночной смене.",
        notes="Тайна: кто ответит на гудок вслух, того запишут в смену.",
    )


def prepare(gm: Intent, ferry: Plot) -> None:
    """What the party has yet to find."""
    field, works = _field(gm), _works(gm)
    field.lies_at("Стеклянное болото")
    works.lies_at("Комбинат")
    ferry.foes("scavenger", "Тайна: паромщик", (24, 3))
    ferry.exit(20, 15, "На паром", works)
    ferry.exit(24, 1, "Тайна: кабельный лаз", field, hidden=True)
