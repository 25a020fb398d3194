"""The Horror demo's scenes: the mill by night, the cellar under it, and the asylum across the lake."""

from campaigns.engine import Intent
from demo import skyline
from demo.scenery import COLD, Plot, arc, line, room


def mill(gm: Intent) -> Plot:
    plot = Plot.new(
        gm,
        (3, 6),
        name="Мельница",
        width=24,
        height=16,
        daylight="dark",
        text="Над крыльцом горит фонарь, хотя зажигать его некому. Внутри пахнет прелой мукой и тиной. "
        "Жёрнов медленно идёт по кругу, и из-под него вместо муки сочится вода.",
        notes="Тайна: подпол заперт, а отмычки лежат в конторе. За мешками в кладовой есть дверь в молельню.",
    )
    hall = line(6, 5, 6, 1, 19, 1, 19, 6, 22, 6, 22, 11, 6, 11, 6, 7)
    inner = line(13, 1, 13, 11), line(13, 6, 19, 6, 19, 11), line(13, 11, 13, 14, 9, 14, 9, 11)
    plot.draw("wall", hall, *inner, line(16, 11, 16, 14, 19, 14, 19, 11))
    plot.draw(
        "window",
        line(6, 2, 6, 3),
        line(6, 9, 6, 10),
        line(8, 1, 9, 1),
        line(11, 1, 12, 1),
        line(19, 3, 19, 4),
    )
    porch, fence = (line(6, 4, 4, 4), line(6, 8, 4, 8)), (line(1, 4, 1, 1, 4, 1), line(1, 9, 1, 14, 7, 14))
    furniture = arc(9.5, 3.5, 1.2), line(7, 10, 9, 10), room(16, 2, 18, 3), line(15, 7, 18, 7, 18, 8)
    plot.draw("low", *porch, *fence, *furniture, arc(3.5, 11.5, 0.7), line(10, 13, 12, 13))
    plot.door(13, 8, 13, 9)
    plot.door(13, 4, 13, 5)
    plot.door(11, 11, 12, 11, state="open")
    plot.door(17, 11, 18, 11, state="locked")
    plot.door(19, 9, 19, 10, secret=True)
    plot.light(4.5, 5.5, 3)
    plot.light(9.5, 6.5, 4)
    plot.light(17.5, 3.5, 2)
    plot.light(20.5, 7.5, 2, COLD)
    plot.find(18, 5, "Тайна: под половицей", "lockpicks")
    plot.pin(17, 1, "Тайна: конторская книга", "Тайна: вырванный октябрь спрятан под столешницей.")
    return plot


def _cellar(gm: Intent) -> Plot:
    plot = Plot.new(
        gm,
        (2, 7),
        name="Тайна: подпол",
        width=22,
        height=15,
        daylight="dark",
        text="Тайна: ступени уходят в чёрную воду по щиколотку. Впереди поют, не разжимая губ, "
        "и пламя свечей клонится к колодцу, будто тот делает вдох.",
        notes="Тайна: пока поют все трое, вода прибывает. Замолчит один — собьются и остальные.",
    )
    passage = line(10.17, 6.21, 9, 6, 1, 6, 1, 9, 9, 9, 10.17, 8.79)
    cells = line(3, 6, 3, 2, 8, 2, 8, 6), line(4, 9, 4, 13, 8, 13, 8, 9), line(9, 6, 9, 9)
    pillars = [arc(x, y, 0.4) for x in (13, 17) for y in (5, 10)]
    plot.draw("wall", passage, arc(15, 7.5, 5, -165, 165), *cells, *pillars)
    plot.draw("window", line(6, 9, 8, 9))
    plot.draw("low", arc(15, 7.5, 1.3), arc(4.5, 3.5, 0.6), arc(6.5, 3.5, 0.6))
    plot.door(9, 7, 9, 8)
    plot.door(5, 6, 6, 6, state="open")
    plot.door(4, 9, 5, 9, state="locked")
    plot.light(15, 7.5, 3, COLD)
    plot.light(7.5, 7.5, 2)
    plot.foes("cultist", "Тайна: певчий", (15, 4), (18, 7), (15, 10))
    plot.find(7, 12, "Тайна: сюртук мельника", "laudanum", hidden=False)
    plot.pin(15, 7, "Тайна: колодец", "Тайна: кладка свежая. Глеб узнает свою работу.")
    plot.hazard("Тайна: капкан под водой", {"type": "horror_trap", "damage": "1d4", "sharp": True}, (6, 8))
    plot.hazard("Тайна: лицо в чане", {"type": "horror", "change": -2}, (5, 4), (6, 4))
    return plot


def _asylum(gm: Intent) -> Plot:
    wings = line(58, 60, 58, 44, 63, 38, 119, 38, 124, 44, 124, 60)
    tower = line(84, 40, 84, 26, 82, 26, 91, 13, 100, 26, 98, 26, 98, 40)
    chimneys = [room(x, 33, x + 2, 40) for x in (68, 75, 111)]
    windows = [room(x, y, x + 2, y + 3.5) for x, y in ((64, 48), (104, 48), (116, 48), (90, 29))]
    shapes = [wings, tower, *chimneys, room(0, 59, 160, 60)]
    return Plot.new(
        gm,
        picture=skyline.paint(("#0b1020", "#56687a"), "#f0dca0", shapes, [*windows, arc(32, 16, 5)]),
        name="Тайна: лечебница за озером",
        text="Тайна: дорога кончается у воды. Лечебница закрыта одиннадцатый год, "
        "но в четырёх окнах горит свет. "
        "Пока вы смотрите, в верхнем кто-то поднимает руку — не то машет, не то считает вас.",
        notes="Тайна: лодка привязана на том берегу. К утру она окажется на этом.",
    )


def prepare(gm: Intent, house: Plot) -> None:
    """What the party has yet to find."""
    cellar, asylum = _cellar(gm), _asylum(gm)
    house.lies_at("Мельница")
    asylum.lies_at("Лечебница")
    house.foes("priest", "Тайна: староста прихода", (21, 7))
    house.exit(17, 13, "Тайна: лестница в подпол", cellar)
    house.exit(21, 10, "Тайна: лаз к озеру", asylum, hidden=True)
    house.exit(0, 6, "На тракт", asylum)
    cellar.exit(1, 7, "Наверх", house)
