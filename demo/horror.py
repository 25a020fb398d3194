"""The Horror demo: an investigation at a flooded mill."""

from demo import dealings, horror_case, horror_fight, horror_map, things, writing
from demo.cast import Cast

SLUG = "demo-horror"
NAME = "Дело о тихой воде"


def build(cast: Cast) -> None:
    vera, gleb = horror_case.investigate(cast)
    things.share(cast, gleb, damage="d6")
    horror_map.build(cast, [vera, gleb])
    writing.build(cast, writing.HORROR)
    dealings.build(cast, [vera, gleb], dealings.HORROR)
    horror_fight.stage(cast, vera, gleb)
