"""The Horror demo: an investigation at a flooded mill."""

from demo import dealings, people, sessions, tables, things, writing
from demo.cast import Cast
from demo.game import DemoGame
from demo.horror import atlas, case, fight, folk, texts
from demo.horror.sessions import PLAN, RECAP


class HorrorDemo(DemoGame):
    system = "horror"
    slug = "demo-horror"
    name = "Дело о тихой воде"

    def build(self, cast: Cast) -> None:
        vera, gleb = case.investigate(cast)
        things.share(cast, gleb, damage="d6")
        atlas.build(cast, [vera, gleb])
        tables.build(cast, tables.HORROR)
        writing.build(cast, texts.SCRIPT)
        dealings.build(cast, [vera, gleb], texts.MARKET)
        people.build(cast, folk.FOLK)
        sessions.end_the_first(cast, **RECAP)
        sessions.plan(cast, PLAN)
        fight.stage(cast, vera, gleb)
