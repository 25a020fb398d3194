"""A train has stood at a red signal for twenty years, and a settlement lives on its current."""

from archives.adventure.bundled import Bundled
from campaigns.engine import Intent
from demo.adventures.author import Author
from demo.adventures.words import later
from demo.adventures.zone import lands, plan
from demo.adventures.zone.finale import finale
from demo.adventures.zone.papers import papers
from demo.adventures.zone.party import party
from demo.adventures.zone.people import people
from demo.adventures.zone.quests import quests
from demo.adventures.zone.scenes import way
from demo.adventures.zone.things import things


def build(gm: Intent) -> None:
    a = Author(gm)
    sides = lands.sides(a)
    places = lands.places(a, sides)
    cast, own = people(a, sides, places), things(a)
    found, jobs = papers(a, cast), quests(a, sides, places, cast)
    scenes, end = way(a, places, cast, found, own), finale(a, places, cast, own)
    plan.briefing(a)
    plan.evening(a, cast, found, jobs, scenes, lands.rumours(a))
    plan.road(a, places, scenes, lands.wayside(a, places))
    plan.night(a, sides, cast, found, jobs, scenes)
    plan.bridge(a, jobs, end)
    party(a)


ADVENTURE = Bundled(
    "zone-first",
    "zone",
    later("Последняя электричка", "The Last Train"),
    later(
        "Двадцать лет она каждый вечер встаёт у моста на красный. Говорят, это просто эхо.",
        "Every evening for twenty years it has stopped at a red signal. They say it is only an echo.",
    ),
    build,
    opens_at="2031-10-24T21:30",
)
