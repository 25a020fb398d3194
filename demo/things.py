"""What every game's demo has of things: a player's proposal, and bandages in the party's stash."""

from characters.actions import custom_items, handing, items
from characters.models import Character
from demo.cast import Cast
from inventory.models import Item


def item_of(owner: str, key: str) -> Item:
    return Item.objects.get(container=Character.objects.get(pk=owner).container, spec__key=key)


def carried(key: str, owner: str) -> dict[str, str]:
    return {"character_id": owner, "item_id": item_of(owner, key).pk}


def share(cast: Cast, owner: str, *, damage: int | str) -> None:
    """`owner` is the second player's character."""
    hook = {"kind": "weapon", "name_ru": "Багор", "name_en": "Boat hook", "damage": damage}
    custom_items.write_own_item(cast.player1, spec=hook)
    items.add_item(cast.gm, character_id=owner, key="bandage", quantity=3)
    handing.stash_item(cast.player2, **carried("bandage", owner), quantity=3)
