from scenes.game import ScenesGame
from scenes.pictures.look import Look


class ZoneScenes(ScenesGame):
    system = "zone"
    # Worn concrete, going green.
    look = Look(
        floor=("#464c39", "#6f7360"),
        specks=("#3c4230", "#7b7f6a", "#5d6b3c", "#6b5c3c"),
        board=(2, 2),
        joint="#3f4434",
        shadow="#12140f",
        wall="#b3b297",
        wall_edge="#15180f",
        low_wall="#b98a3c",
        glass="#8fc3cf",
    )
