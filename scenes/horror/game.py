from campaigns.engine import Act
from characters.horror.actions import search
from characters.horror.actions.checks import make_check
from characters.horror.figure import HorrorFigure
from inventory.models import Loot
from rules.horror.terms import RATINGS
from scenes.game import ScenesGame
from scenes.pictures.look import Look


class HorrorScenes(ScenesGame):
    system = "horror"
    checks = {"pick": "lockpicking", "force": "strength", "search": "sight"}
    # A plan in a case file: ink on foxed paper.
    look = Look(
        floor=("#bfa982", "#e4d7b8"),
        specks=("#b39c74", "#c4ae86"),
        board=(3, 0.25),
        joint="#b8a37d",
        shadow="#4a3520",
        wall="#43302a",
        wall_edge="#1a1310",
        low_wall="#9a6a48",
        glass="#cfe0e2",
    )

    def attempt(self, act: Act, figure: HorrorFigure, key: str) -> bool:
        return make_check(act, figure, RATINGS[key]).success

    def ransack(self, act: Act, figure: HorrorFigure) -> Loot:
        return search.ransack(act, figure)
