"""The Horror demo: an investigation at a flooded mill."""

from demo import dealings, things, writing
from demo.cast import Cast
from demo.horror import atlas, case, fight, texts

SLUG = "demo-horror"
NAME = "Дело о тихой воде"


def build(cast: Cast) -> None:
    vera, gleb = case.investigate(cast)
    things.share(cast, gleb, damage="d6")
    atlas.build(cast, [vera, gleb])
    writing.build(cast, texts.SCRIPT)
    dealings.build(cast, [vera, gleb], texts.MARKET)
    fight.stage(cast, vera, gleb)
