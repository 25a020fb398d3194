"""The fight in the mill: a shot fired, a knife on its way, and something in the flooded cellar."""

from campaigns.engine import Intent
from characters.actions import items
from characters.horror.models import HorrorFoe
from characters.models import Character
from combat.actions import line_up, turns
from combat.grid import actions as grid
from combat.horror.actions import attacks, weapons
from demo.cast import Cast, rolling
from demo.things import item_of
from inventory.models import Carrying
from rules.grid import Cell, rectangle

WIDTH, HEIGHT = 18, 12
_DOORS = {(5, 5), (5, 6), (12, 8)}
_MILLSTONE = rectangle((8, 2), (9, 3))
_WALLS = rectangle((5, 0), (17, 11)) - rectangle((6, 1), (11, 10)) - rectangle((13, 1), (16, 10)) - _DOORS


def _draw(gm: Intent, character_id: str, key: str) -> str:
    item = item_of(character_id, key)
    if item.place != Carrying.WIELDED:
        items.place_item(gm, character_id=character_id, item_id=item.pk, place=Carrying.WIELDED)
    return item.pk


def _lay_out(gm: Intent, cells: dict[str, Cell]) -> None:
    grid.lay_out(gm, width=WIDTH, height=HEIGHT)
    grid.paint(gm, layer="walls", erase=False, cells=sorted(_WALLS | _MILLSTONE))
    for character_id, (x, y) in cells.items():
        grid.place(gm, character_id=character_id, x=x, y=y)
    grid.paint(gm, layer="fog", erase=False, cells=sorted(rectangle((13, 0), (17, 11))))


def stage(cast: Cast, vera: str, gleb: str) -> None:
    gm, revolver = cast.gm, _draw(cast.gm, vera, "revolver")
    _draw(gm, gleb, "axe")
    if not item_of(vera, "revolver").state.get("rounds"):
        weapons.reload(cast.player1, character_id=vera, weapon_key=revolver)
    cultist, drowned = (HorrorFoe.objects.get(key=key).spec() for key in ("cultist", "drowned"))
    line_up.join(rolling(gm, 10, 4, 8, 1), character_ids=[vera, gleb], creatures=[cultist] * 2)
    drowned |= {"name_ru": "Тайна: мельник", "name_en": ""}
    line_up.join(rolling(gm, 1), character_ids=[], creatures=[drowned], hidden=True)
    foes = Character.objects.filter(campaign=gm.viewer.campaign, combatants__isnull=False, is_npc=True)
    first, second, miller = foes.order_by("hidden", "tag").values_list("pk", flat=True)
    _lay_out(gm, {vera: (4, 5), gleb: (4, 6), first: (9, 5), second: (11, 8), miller: (15, 4)})

    grid.move(cast.player1, character_id=vera, x=6, y=5, gait="crouch")
    attacks.attack(rolling(cast.player1, 23, 4), character_id=vera, weapon_key=revolver, target_id=first)
    turns.end_turn(cast.player1, character_id=vera, round=1)
    grid.move(gm, character_id=first, x=7, y=5, gait="walk")
    attacks.attack(rolling(gm, 14), character_id=first, weapon_key=item_of(first, "knife").pk, target_id=vera)
    turns.end_turn(gm, character_id=first, round=1)
