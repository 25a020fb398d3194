"""What the usual campaign does differently in each game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from campaigns.engine import Intent
from characters.horror.actions import making as horror_making
from characters.horror.models import HorrorFoe
from characters.zone.actions import gear as zone_gear
from characters.zone.actions import making as zone_making
from characters.zone.models import ZoneCreature
from combat.horror.actions import attacks as horror_attacks
from combat.horror.actions import weapons as horror_weapons
from combat.zone import actions as zone_attacks
from demo import dealings, writing
from demo.horror import texts as horror_texts
from demo.zone import texts as zone_texts
from inventory.horror.models import HorrorItem
from inventory.models import CatalogueRow
from inventory.zone.models import ZoneItem
from rules.horror import terms as horror_terms
from rules.zone import terms as zone_terms


@dataclass(frozen=True)
class Game:
    catalogue: type[CatalogueRow]
    bestiary: type[CatalogueRow]
    foe: str
    gun: str
    rounds: str
    armour: str
    market: dealings.Market
    script: writing.Script
    enter: Callable[[Intent, str, int], Any]  # name, owner
    reload: Callable[[Intent, str, str, str], Any]  # character, gun, rounds
    attack: Callable[..., Any]
    attack_answers: dict[str, str]  # with a bonus, so that nearly all hit


def _stalker(gm: Intent, name: str, owner_id: int) -> Any:
    stats = dict.fromkeys(map(str, zone_terms.Stat), 7)
    return zone_making.enter(
        gm, name=name, owner_id=owner_id, stats=stats, focus=["light_weapons", "stealth"], cash=5000
    )


def _investigator(gm: Intent, name: str, owner_id: int) -> Any:
    stats = dict.fromkeys(map(str, horror_terms.Stat), 7)
    return horror_making.enter(
        gm, name=name, owner_id=owner_id, stats=stats, skills={"shooting": 75}, branches={}, cash=200
    )


GAMES = {
    "zone": Game(
        ZoneItem,
        ZoneCreature,
        foe="bandit",
        gun="aks74u",
        rounds="545",
        armour="vest",
        market=zone_texts.MARKET,
        script=zone_texts.SCRIPT,
        enter=_stalker,
        reload=lambda intent, who, gun, rounds: zone_gear.reload(
            intent, character_id=who, item_id=gun, ammunition_id=rounds
        ),
        attack=lambda intent, **aim: zone_attacks.attack(intent, **aim, options={}),
        attack_answers={"mode": "burst", "situation": "6"},
    ),
    "horror": Game(
        HorrorItem,
        HorrorFoe,
        foe="constable",
        gun="revolver",
        rounds="rounds-38",
        armour="leather-coat",
        market=horror_texts.MARKET,
        script=horror_texts.SCRIPT,
        enter=_investigator,
        reload=lambda intent, who, gun, _rounds: horror_weapons.reload(
            intent, character_id=who, weapon_key=gun
        ),
        attack=horror_attacks.attack,
        attack_answers={"situation": "100"},
    ),
}
