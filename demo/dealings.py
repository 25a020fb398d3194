"""Factions, traders and quests for either demo."""

from dataclasses import dataclass
from typing import Any

from demo.cast import Cast
from world.factions.actions import change_standing, write_faction
from world.models import Location
from world.quests import actions as quests
from world.trade import stocking, swapping


@dataclass(frozen=True)
class Market:
    """The words and figures that differ between the demos. `sum` is a day's wage."""

    faction: dict[str, str]
    trader: dict[str, str]
    kinds: list[str]
    changer: dict[str, str]
    currency: str
    sum: int
    errand: dict[str, Any]
    offer: dict[str, Any]


def _traders(cast: Cast, party: list[str], market: Market, place: str | None) -> tuple[str, str, str]:
    gm, purse = cast.gm, 20 * market.sum
    faction = str(write_faction(gm, values=market.faction).value)
    ring = write_faction(gm, values={"name": "Тайна: скупщики краденого", "hidden": True}).value
    local = stocking.write_currency(gm, name=market.currency, cents=250, places=[]).value
    stocking.grant_money(gm, currency_id=str(local), character_ids=party, amount=market.sum)
    here = {"place_id": place, "usual_purse": purse}
    shops: list[tuple[dict[str, Any], list[str]]] = [
        ({**market.trader, "faction_id": faction}, market.kinds),
        ({**market.changer, "faction_id": ring, "currency_id": local, "attitude": -20}, ["medicine"]),
        ({"name": "Тайна: ночной перекупщик", "hidden": True}, []),
    ]
    for values, kinds in shops:
        trader = str(stocking.write_trader(gm, values=here | values, purse=purse, cash=purse).value)
        if kinds:
            stocking.fill_shelves(gm, trader_id=trader, kinds=kinds, quality=1)
        change_standing(gm, character_ids=party[:1], party_id=trader, value=10)
    change_standing(gm, character_ids=party, party_id=faction, value=25)
    change_standing(gm, character_ids=party, party_id=str(ring), value=-15)
    return faction, str(ring), str(local)


def build(cast: Cast, party: list[str], market: Market) -> None:
    gm = cast.gm
    place = Location.objects.filter(character_id=party[0]).values_list("place_id", flat=True).first()
    faction, ring, local = _traders(cast, party, market, place)
    errand = {"status": "active", "giver": market.trader["name"], "place_id": place, "money": 5 * market.sum}
    errand["standings"] = {faction: 20, ring: -10}
    quest = str(quests.write_quest(gm, values=errand | market.errand).value)
    quests.add_item(gm, quest_id=quest, key="bandage", quantity=2)
    offer = {"status": "offered", "giver": market.changer["name"], "secret_reward": True, "money": market.sum}
    offer["currency_id"] = stocking.write_currency(gm, name="Тайна: золото", cents=5000, places=[]).value
    quests.write_quest(gm, values=offer | market.offer)
    quests.write_quest(
        gm, values={"name": "Тайна: кто платит перекупщику", "text": "Тайна: след ведёт домой."}
    )
    deal = str(swapping.open_swap(cast.player2, character_id=party[1], partner_id=party[0]).value)
    swapping.set_offer(cast.player2, character_id=party[1], swap_id=deal, lots={}, money={local: 5})
