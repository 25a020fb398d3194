from campaigns.engine import Act
from characters.zone.actions import search
from characters.zone.actions.checks import make_check
from characters.zone.figure import ZoneFigure, rated
from inventory.models import Loot
from rules.zone.levels import level_for_xp
from scenes.game import ScenesGame
from scenes.pictures.look import Look


class ZoneScenes(ScenesGame):
    system = "zone"
    checks = {"pick": "skill-lockpicking", "force": "stat-strength", "search": "stat-perception"}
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

    def attempt(self, act: Act, figure: ZoneFigure, key: str) -> bool:
        return make_check(act, figure, rated(key), figure.usual_difficulty, 0, asked=False)

    def ransack(self, act: Act, figure: ZoneFigure) -> Loot:
        return Loot.objects.get(pk=search.ransack(act, figure, level_for_xp(figure.sheet.xp)))
