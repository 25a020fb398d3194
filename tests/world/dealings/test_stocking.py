import pytest
from django.urls import reverse

from campaigns.engine import Intent, Refusal, action, clock
from campaigns.engine.clock import DAY, HOUR
from inventory.zone.models import ZoneItem
from tests.helpers import told, undoes_whole
from tests.trading import add_place, deal, goods, money, trader
from tests.zone import stock
from world.map.actions import remove
from world.models import Trader
from world.trade import stocking
from world.trade.selectors import shelves


@action("test.wait")
def wait(act, *, seconds):
    clock.step(act, seconds)


@pytest.mark.parametrize("spans", [[3 * DAY], [9 * HOUR] * 8, [365 * DAY]])
def test_restocking_tops_up_however_the_time_is_split(gm, player, ash, zoya, spans):
    deal(player, ash, zoya, buy={"t-bandage": 4, "t-rounds": 5}, sell={"t-pistol": 1})
    with undoes_whole(gm):
        for seconds in spans:
            wait(Intent(gm), seconds=seconds)
    assert goods(gm, zoya) == {"t-rounds": 50, "t-bandage": 4, "t-knife": 2, "t-pistol": 1}
    assert money(gm, zoya) == 1000


def test_nothing_comes_before_the_day_of_delivery(gm, player, ash, zoya):
    wait(Intent(gm), seconds=3 * DAY - gm.campaign.clock.seconds % (3 * DAY))  # to a delivery
    deal(player, ash, zoya, buy={"t-bandage": 4})
    wait(Intent(gm), seconds=3 * DAY - 1)
    assert "t-bandage" not in goods(gm, zoya)
    wait(Intent(gm), seconds=1)
    assert goods(gm, zoya)["t-bandage"] == 4


def test_the_gm_fills_shelves_by_kind_and_quality(gm, player):
    ZoneItem.objects.all().delete()
    stock("t-rounds", cost=10), stock("t-knife", cost=300), stock("t-bandage", cost=45)
    stock("t-rifle", cost=5000, quality=3)
    shop = trader(gm)
    order = {"trader_id": shop, "kinds": ["weapon", "ammunition"], "quality": 2}
    with undoes_whole(gm):
        stocking.fill_shelves(Intent(gm), **order)
    assert goods(gm, shop) == {"t-rounds": 30, "t-knife": 1}
    assert "t-knife" not in told(player)
    with pytest.raises(Refusal, match="nothing more"):
        stocking.fill_shelves(Intent(gm), **order)


def test_a_sold_out_shelf_stays_until_the_gm_strikes_it(gm, zoya):
    def knives():
        return {k: s for k, s in shelves(Trader.objects.get()).items() if s.item.key == "t-knife"}

    (key,) = knives()
    with undoes_whole(gm):
        stocking.shelve(Intent(gm), trader_id=zoya, key=key, quantity=0, usual=5)
        assert (knives()[key].quantity, knives()[key].usual) == (0, 5)
        stocking.shelve(Intent(gm), trader_id=zoya, key=key, quantity=0, usual=0)
        assert not knives()
        stocking.remove_trader(Intent(gm), trader_id=zoya)


def test_a_trader_outlives_the_place_but_hides(gm):
    place = add_place(Intent(gm)).value
    trader(gm, place_id=place)
    with undoes_whole(gm):
        remove(Intent(gm), feature_id=place)
    assert (Trader.objects.get().place, Trader.objects.get().hidden) == (None, True)


@pytest.mark.parametrize(("purse", "opens_with"), [("", 2000), (0, 0), (50, 50)])
def test_a_new_trader_opens_with_a_full_purse_unless_told_otherwise(gm, client_of, purse, opens_with):
    answers = {"name": "Vera", "purse": purse, "usual_purse": 2000, "attitude": 0, "restock_days": 3}
    client_of(gm).post(reverse("new-trader", args=[gm.campaign.slug]), answers)
    assert money(gm, Trader.objects.get(name="Vera").pk) == opens_with
