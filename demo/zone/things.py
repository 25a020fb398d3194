"""The Zone demo's things: accessories, a grenade, an unidentified artefact, a proposal, stashes."""

from dataclasses import replace

from characters.actions import custom_items, items, loot
from characters.zone.actions import fitting, search
from demo.cast import Cast
from demo.likenesses import pictured
from demo.things import carried, share
from rules.dice import RandomDice


def _stash(cast: Cast, name: str, guards: list[str], faces: tuple[int, ...]) -> str:
    intent = replace(cast.gm, faces=faces, dice=RandomDice(seed=1))
    return str(search.roll_stash(intent, name=name, threat=2, guards=guards).value)


def _arm(cast: Cast, galka: str, prokhor: str) -> None:
    for owner, key in ((galka, "foregrip"), (galka, "silencer"), (prokhor, "rgd5"), (prokhor, "aramid")):
        items.add_item(cast.gm, character_id=owner, key=key, quantity=1)
    grip = carried("foregrip", galka)["item_id"]
    fitting.attach(cast.player1, **carried("aks74u", galka), accessory_id=grip)


def build(cast: Cast, galka: str, prokhor: str) -> None:
    _arm(cast, galka, prokhor)
    artefact = {
        "kind": "artefact",
        "name_ru": "Тайна: «Уголёк»",
        "description_ru": "Тайна: отводит жар от того, кто его носит.",
        "unidentified_ru": "Тёплый серый камень",
        "unidentified_en": "A warm grey stone",
        "quality": 4,
        "modifiers": {"protection.thermal": 15},
    }
    artefact = pictured("zone", artefact, "crystal")
    key = str(custom_items.write_own_item(cast.gm, spec=artefact, character_id=galka).value)
    items.place_item(cast.player1, **carried(key, galka), place="worn")
    share(cast, prokhor, damage=18)
    secret = _stash(cast, "Тайна: ящик под настилом", ["hidden"], (3, 1, 3, 8))
    loot.put_find(cast.gm, loot_id=secret, key=key)
    loot.reveal_loot(cast.gm, loot_id=_stash(cast, "Сундук паромщика", ["locked"], (4, 1, 4, 6)))
