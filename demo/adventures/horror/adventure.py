"""The adventure, put together."""

from archives.adventure.bundled import Bundled
from campaigns.engine import Intent
from demo.adventures.author import Author
from demo.adventures.horror import house, party, plan, story, town
from demo.adventures.words import later


def build(gm: Intent) -> None:
    a = Author(gm)
    told = story.write(a)
    plan.truth(a, told)
    plan.station(a, told, town.station(a, told))
    plan.cemetery(a, told, town.cemetery(a, told))
    plan.house(a, told, rooms := house.rooms(a, told))
    plan.darkroom(a, told, house.darkroom(a, told, rooms))
    plan.dawn(a, told, town.dawn(a, told))
    party.write(a)


ADVENTURE = Bundled(
    "horror-first",
    "horror",
    later("Пятый билет", "The Fifth Ticket"),
    later(
        "Ночь на глухой станции, 1926 год. Вас четверо, а билетов почему-то пять.",
        "A night at the end of the line, 1926. There are four of you, and for some reason five tickets.",
    ),
    build,
)
