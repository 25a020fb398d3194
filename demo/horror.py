"""The Horror demo: an investigation at a flooded mill."""

from campaigns.actions import talk
from campaigns.engine import Intent
from characters.actions import items, sheet
from characters.horror.actions import making
from demo import horror_fight, horror_map, things
from demo.cast import Cast
from rules.horror.terms import Stat

SLUG = "demo-horror"
NAME = "Дело о тихой воде"


def _enter(cast: Cast, player: Intent, name: str, stats: tuple[int, ...], gear: dict[str, int]) -> str:
    pk = making.enter(
        cast.gm,
        name=name,
        owner_id=player.viewer.user.pk,
        stats=dict(zip(Stat, stats, strict=True)),
        skills={"melee": 50, "shooting": 50, "throwing": 45},
        branches={},
    ).value
    for key, quantity in gear.items():
        items.add_item(cast.gm, character_id=str(pk), key=key, quantity=quantity)
    return str(pk)


def build(cast: Cast) -> None:
    gm = cast.gm
    vera = _enter(
        cast, cast.player1, "Вера Ланская", (4, 5, 7, 5, 5), {"revolver": 1, "rounds-38": 12, "bandage": 2}
    )
    gleb = _enter(cast, cast.player2, "Глеб Рогов", (7, 6, 4, 4, 4), {"axe": 1, "dynamite": 2})
    things.share(cast, gleb, damage="d6")
    sheet.edit(gm, character_id=vera, key="gm_notes", value="Тайна: пропавший мельник — её отец.")
    talk.say(Intent(gm.viewer, hidden=True), text="Тайна: плотину открыли изнутри.")
    horror_map.build(cast, [vera, gleb])
    horror_fight.stage(cast, vera, gleb)
