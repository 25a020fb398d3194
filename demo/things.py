"""What every game's demo has of things: a proposal, the GM's own rows, and bandages in the party's stash."""

from campaigns.actions.house_rules import write_own_rules
from characters.actions import custom_items, handing, items
from characters.models import Character
from demo.cast import Cast
from inventory.models import Item
from inventory.models.catalogue import CREATURES
from inventory.models.own import OWN
from world.catalogue.actions import offer_own_row

HOUSE_RULES = """\
- Кубик, упавший со стола, перебрасываем.
- Кто пропускает игру, тот стережёт лагерь: с его персонажем ничего не случится.

%%Тайна: за хороший отыгрыш раз за вечер можно простить провал. Третий провал подряд — и придёт
[[Тайна: болотный смотритель]].%%"""


def item_of(owner: str, key: str) -> Item:
    return Item.objects.get(container=Character.objects.get(pk=owner).container, spec__key=key)


def carried(key: str, owner: str) -> dict[str, str]:
    return {"character_id": owner, "item_id": item_of(owner, key).pk}


def _own_content(cast: Cast, damage: int | str) -> None:
    charm = {"kind": "misc", "name_ru": "Тайна: оберег смотрителя", "cost": 40}
    key = custom_items.write_own_item(cast.gm, spec=charm, hidden=True).value
    keeper = {
        "name_ru": "Тайна: болотный смотритель",
        "description_ru": "Тайна: выходит на свет фонаря и не переносит звона.",
        "attack_ru": "Клюка",
        "attack_damage": damage,
        "strength": 8,
        "sees_unlit": True,
        "gear": {key: 1},
    }
    made = str(custom_items.write_own_item(cast.gm, spec=keeper, section=CREATURES).value)
    offer_own_row(cast.gm, own_id=made.removeprefix(OWN), offered=True)
    write_own_rules(cast.gm, text=HOUSE_RULES)


def share(cast: Cast, owner: str, *, damage: int | str) -> None:
    """`owner` is the second player's character."""
    hook = {"kind": "weapon", "name_ru": "Багор", "name_en": "Boat hook", "damage": damage}
    custom_items.write_own_item(cast.player1, spec=hook)
    _own_content(cast, damage)
    items.add_item(cast.gm, character_id=owner, key="bandage", quantity=3)
    handing.stash_item(cast.player2, **carried("bandage", owner), quantity=3)
