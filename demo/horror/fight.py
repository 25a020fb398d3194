"""The fight in the mill: a shot fired, a knife on its way, and something in the flooded cellar."""

from campaigns.engine import Intent
from characters.actions import items
from characters.horror.models import HorrorFoe
from characters.models import Character
from combat.actions import line_up, turns
from combat.horror.actions import attacks, weapons
from combat.horror.phantoms.actions import conjure
from demo import clues, people
from demo.cast import Cast, rolling
from demo.horror import folk, scenes
from demo.horror.clues import CASE
from demo.likenesses import pictured
from demo.things import item_of
from inventory.models import Carrying
from scenes.play import walking


def _draw(gm: Intent, character_id: str, key: str) -> str:
    item = item_of(character_id, key)
    if item.place != Carrying.WIELDED:
        items.place_item(gm, character_id=character_id, item_id=item.pk, place=Carrying.WIELDED)
    return item.pk


def stage(cast: Cast, vera: str, gleb: str) -> None:
    gm, revolver = cast.gm, _draw(cast.gm, vera, "revolver")
    _draw(gm, gleb, "axe")
    if not item_of(vera, "revolver").state.get("rounds"):
        weapons.reload(cast.player1, character_id=vera, weapon_key=revolver)
    mill = scenes.mill(gm)
    mill.open()
    cultist, drowned = (HorrorFoe.objects.get(key=key).spec() for key in ("cultist", "drowned"))
    cultist = pictured("horror", cultist, "hood robe faceless")
    drowned = pictured("horror", drowned, "dead wild beard sweater")
    line_up.join(rolling(gm, 10, 4, 8, 1), character_ids=[vera, gleb], creatures=[cultist] * 2)
    drowned |= {"name_ru": "Тайна: мельник", "name_en": ""}
    line_up.join(rolling(gm, 1), character_ids=[], creatures=[drowned], hidden=True)
    foes = Character.objects.filter(campaign=gm.viewer.campaign, combatants__isnull=False, is_npc=True)
    first, second, miller = foes.order_by("hidden", "tag").values_list("pk", flat=True)
    mill.stand({miller: (15, 4), second: (11, 8), first: (9, 5), vera: (4, 5), gleb: (4, 6)})
    scenes.prepare(gm, mill)
    people.stage(cast, folk.FOLK)
    double = HorrorFoe.objects.get(key="double").spec() | {
        "name_ru": "Тайна: девочка у жёрнова",
        "name_en": "",
    }
    double = pictured("horror", double, "woman young long dark dead")
    conjure(gm, character_ids=[gleb], creature=double, cell=[7, 2])  # Vera looks straight through her
    clues.build(cast, CASE)

    walking.move(cast.player1, character_id=vera, x=6, y=5, gait="crouch")
    attacks.attack(rolling(cast.player1, 23, 4), character_id=vera, weapon_key=revolver, target_id=first)
    turns.end_turn(cast.player1, character_id=vera, round=1)
    walking.move(gm, character_id=first, x=7, y=5, gait="walk")
    attacks.attack(rolling(gm, 14), character_id=first, weapon_key=item_of(first, "knife").pk, target_id=vera)
    turns.end_turn(gm, character_id=first, round=1)
