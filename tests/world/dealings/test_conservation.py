"""Random deals, exchanges and swaps, fresh or stale, never make or lose money or things."""

import random
from collections import Counter
from functools import partial

import pytest
from django.http import Http404

from campaigns.actions.house_rules import change_rule
from campaigns.engine import Intent, Refusal
from campaigns.viewer import viewer_for
from characters.zone.models import ZoneSheet
from inventory.models import Item
from tests.trading import counter, deal, goods, money, trader
from world.models import Holding, Swap
from world.trade import dealing, stocking, swapping


def everything():
    total = Counter({None: sum(ZoneSheet.objects.values_list("cash", flat=True))})
    for row in Holding.objects.all():
        total[row.currency_id] += row.amount
    for item in Item.objects.all():
        total[item.key] += item.quantity
        total["t-rounds"] += item.state.get("rounds", 0)
    return total


def some(dice, wares):
    chosen = dice.sample(wares, dice.randint(0, min(2, len(wares))))
    return {ware.key: [dice.randint(1, ware.quantity), str(ware.price)] for ware in chosen}


def random_move(dice, people, shops):
    (viewer, who), (_other, partner) = dice.sample(people, 2)
    shop, intent = dice.choice(shops), Intent(viewer)
    terms, theirs, own = counter(viewer, who, shop)
    at = {"character_id": who, "trader_id": shop, "stamp": terms.stamp}
    kind, swap = (
        dice.choice(["deal", "deal", "exchange", "offer", "confirm", "confirm"]),
        Swap.objects.first(),
    )
    if kind == "deal":
        return partial(dealing.deal, intent, **at, buy=some(dice, theirs), sell=some(dice, own), settle_for=0)
    if kind == "exchange":
        return partial(dealing.exchange, intent, **at, units=dice.randint(-40, 60))
    if swap is None:
        return partial(swapping.open_swap, intent, character_id=who, partner_id=partner)
    if kind == "confirm" and swap.offers:
        return partial(swapping.confirm, intent, character_id=who, swap_id=swap.pk, version=swap.version)
    lots = {key: count for key, (count, _price) in some(dice, own).items()}
    return partial(
        swapping.set_offer, intent, character_id=who, swap_id=swap.pk, lots=lots, money={"base": 1}
    )


@pytest.mark.parametrize("seed", range(3))
def test_trade_conserves_money_and_things(gm, player, teammate, ash, birch, zoya, scrip, seed):
    changer = trader(gm, {"t-rounds": 30, "t-pistol": 1}, currency_id=scrip.pk, cash=300, attitude=37)
    dice, before, planned, done = random.Random(seed), everything(), [], Counter()
    for _step in range(120):
        planned.append(random_move(dice, [(player, ash), (teammate, birch)], [zoya, changer]))
        while len(planned) > dice.randint(0, 1):  # what waits goes stale
            try:
                done[planned.pop(dice.randrange(len(planned)))().entry.kind] += 1
            except (Refusal, Http404):
                done["refused"] += 1
            assert everything() == before
    assert all(done[kind] for kind in ("trade.deal", "trade.exchange", "trade.confirm", "refused")), done


@pytest.mark.parametrize("step", [1, 7])
def test_selling_and_buying_back_in_any_portions_gains_nothing(gm, player, ash, scrip, step):
    change_rule(Intent(gm), rule="trader_pays_percent", values={"trader_pays_percent": 100})
    player = viewer_for(player.user, gm.campaign.slug)
    shop = trader(gm, {"t-rounds": 14}, currency_id=scrip.pk, attitude=55)
    stocking.grant_money(Intent(gm), currency_id=scrip.pk, character_ids=[ash], amount=100)
    before = goods(gm, ash)
    deal(player, ash, shop, buy={"t-rounds": 7})  # at 8.90 each, which is 24.92; it pays the cap, 6 each
    for _portion in range(7 // step):
        deal(player, ash, shop, sell={"t-rounds": step})
    assert (goods(gm, ash), money(gm, ash, scrip)) == (before, 100 - 25 + (16 if step == 7 else 14))
