from scenes.game import ScenesGame
from scenes.pictures.look import Look


class HorrorScenes(ScenesGame):
    system = "horror"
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
