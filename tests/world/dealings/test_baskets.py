import pytest
from django.http import Http404
from django.urls import reverse

from campaigns.engine import Intent, Refusal
from characters.actions import items
from tests.helpers import told, undoes_whole
from tests.trading import add_place, basket, counter, deal, fund, goods, money, set_state, trader
from tests.zone import item_of, join, stock
from world.factions.actions import change_standing, write_faction
from world.trade import dealing, stocking


def offers(viewer, who, shop):
    return {ware.item.key: ware.price for ware in counter(viewer, who, shop)[2]}


def test_a_basket_pays_only_the_difference(gm, player, ash, zoya):
    with undoes_whole(gm):
        entry = deal(player, ash, zoya, buy={"t-rounds": 20, "t-bandage": 2}, sell={"t-knife": 1})
    assert (money(gm, ash), money(gm, zoya)) == (1000 - 200 - 90 + 150, 1140)
    assert goods(gm, ash) == {"t-pistol": 1, "t-rounds": 22, "t-bandage": 2}
    assert goods(gm, zoya) == {"t-rounds": 30, "t-bandage": 2, "t-knife": 3}
    assert "Ash → Zoya: t-knife, money (140)" in told(player, entry)


def test_one_kind_of_thing_may_go_both_ways_in_a_basket(gm, player, ash, zoya):
    deal(player, ash, zoya, buy={"t-rounds": 50}, sell={"t-rounds": 2})
    assert (goods(gm, ash)["t-rounds"], goods(gm, zoya)["t-rounds"], money(gm, ash)) == (50, 2, 510)


def test_charm_and_both_standings_move_a_price(gm, teammate, birch, client_of):
    guild = write_faction(Intent(gm), values={"name": "Guild"}).value
    shop = trader(gm, {"t-knife": 1}, attitude=10, faction_id=guild)
    change_standing(Intent(gm), character_ids=[birch], party_id=guild, value=25)
    change_standing(Intent(gm), character_ids=[birch], party_id=shop, value=15)
    knife = counter(teammate, birch, shop)[1][0]
    assert knife.price == 240  # 10% for Charm, and half of 20% for an attitude of 50
    page = client_of(teammate).get(reverse("price", args=[gm.campaign.slug, shop, birch, knife.key])).text
    assert all(words in page for words in ("Personal charm", "−30", "Guild", "+25", "240"))


def test_loaded_rounds_wear_and_accessories_count_in_the_price(gm, player, ash, zoya):
    assert offers(player, ash, zoya)["t-pistol"] == 400 + 8 * 5
    scope = stock("t-scope", kind="misc", attaches_as="silencer", cost=200).spec()
    pistol = item_of(gm, ash, "t-pistol")
    fitted = pistol.state | {"attached": {"silencer": scope}, "parts": {"silencer": {}}}
    set_state(Intent(gm), item_id=pistol.pk, state=fitted)
    set_state(Intent(gm), item_id=item_of(gm, ash, "t-knife").pk, state={"spent": 60})
    assert offers(player, ash, zoya) == {"t-pistol": 540, "t-knife": 60, "t-rounds": 5}


def test_an_unidentified_artefact_is_priced_like_any_other(gm, player, ash, zoya, client_of):
    for key, cost in (("t-cheap", 100), ("t-rare", 77_700)):
        items.add_item(Intent(gm), character_id=ash, key=stock(key, kind="artefact", cost=cost).key)
    unknown = [ware for ware in counter(player, ash, zoya)[2] if ware.item.unidentified]
    assert [ware.price for ware in unknown] == [250, 250]
    url = reverse("basket", args=[gm.campaign.slug, zoya, ash])
    pages = [
        client_of(player).get(url + tail).text for tail in ("", *(f"price/{w.key}/?sell" for w in unknown))
    ]
    assert not any(secret in page for page in pages for secret in ("t-rare", "t-cheap", "77700"))


def test_a_changed_price_or_stock_is_refused_with_the_cause(gm, player, teammate, ash, birch, zoya):
    stale = basket(player, ash, zoya, buy={"t-bandage": 3})
    change_standing(Intent(gm), character_ids=[ash], party_id=zoya, value=-100)
    with pytest.raises(Refusal, match="t-bandage: the price has changed from 45 to 54"):
        dealing.deal(Intent(player), **stale)
    deal(teammate, birch, zoya, buy={"t-bandage": 2})
    with pytest.raises(Refusal, match="t-bandage: only 2 left"):
        dealing.deal(Intent(player), **stale)


def test_a_refused_basket_comes_back_filled_and_at_the_new_price(gm, player, ash, zoya, client_of):
    (key,) = basket(player, ash, zoya, buy={"t-bandage": 3})["buy"]
    url = reverse("basket", args=[gm.campaign.slug, zoya, ash])
    answer = client_of(player, htmx=True).post(url, {f"buy-{key}-40": "3"})
    assert answer.status_code == 422 and f'name="buy-{key}-45" value="3"' in answer.text
    assert "whole number" in client_of(player).post(url, {f"buy-{key}-45": "-3"}).text


def test_nobody_pays_what_they_do_not_have_but_a_seller_may_settle_for_less(gm, player, ash):
    poor = trader(gm, {"t-pistol": 2}, purse=100)
    with pytest.raises(Refusal, match=r"Ash cannot pay money \(1600\): there is only 1000"):
        deal(player, ash, poor, buy={"t-pistol": 2})
    for less in (None, 120):
        with pytest.raises(Refusal, match="Zoya cannot pay"):
            deal(player, ash, poor, sell={"t-knife": 1}, settle_for=less)
    deal(player, ash, poor, sell={"t-knife": 1}, settle_for=100)
    assert (money(gm, ash), money(gm, poor)) == (1100, 0)


def test_only_the_gm_trades_from_afar_or_in_a_fight(gm, player, ash, zoya, client_of):
    far = trader(gm, {"t-bandage": 1}, place_id=add_place(Intent(gm)).value)
    with pytest.raises(Refusal, match="Ash is not there: Depot"):
        deal(player, ash, far, buy={"t-bandage": 1})
    assert "t-bandage" not in client_of(player).get(reverse("basket", args=[gm.campaign.slug, far, ash])).text
    assert "Ash is not there" in told(gm, deal(gm, ash, far, buy={"t-bandage": 1}))
    join(gm, ash, faces=(3,))
    with pytest.raises(Refusal, match="in a fight"):
        deal(player, ash, zoya, buy={"t-bandage": 1})


def test_a_trader_at_an_undiscovered_place_is_unknown(gm, player, ash):
    shop = trader(gm, {"t-bandage": 1}, place_id=add_place(Intent(gm), hidden=True).value)
    with pytest.raises(Http404):
        deal(player, ash, shop, buy={"t-bandage": 1})
    assert "Zoya" not in told(player)


def test_local_money_is_bought_spent_and_rounded_the_traders_way(gm, player, ash, scrip):
    shop = trader(gm, {"t-bandage": 4}, currency_id=scrip.pk, attitude=10)
    change = {"character_id": ash, "trader_id": shop, "stamp": counter(player, ash, shop)[0].stamp}
    with undoes_whole(gm):
        dealing.exchange(Intent(player), **change, units=101)  # 252.50
        deal(player, ash, shop, buy={"t-bandage": 1})  # 44.10, which is 17.64
        dealing.exchange(Intent(player), **change, units=-3)  # 7.50
    assert (money(gm, ash), money(gm, ash, scrip)) == (1000 - 253 + 7, 101 - 18 - 3)
    stocking.write_currency(Intent(gm), currency_id=scrip.pk, name="Scrip", cents=900, places=[])
    with pytest.raises(Refusal, match="rate has changed"):
        dealing.exchange(Intent(player), **change, units=1)
    with pytest.raises(Refusal, match="still holds"):
        stocking.remove_currency(Intent(gm), currency_id=scrip.pk)


def test_a_trader_takes_the_currency_of_the_place(gm, ash, scrip):
    place = add_place(Intent(gm)).value
    stocking.write_currency(Intent(gm), currency_id=scrip.pk, name="Scrip", cents=250, places=[place])
    shop = trader(gm, place_id=place, purse=100)
    fund(gm, ash, 0)
    deal(gm, ash, shop, sell={"t-knife": 1})
    assert (money(gm, ash), money(gm, ash, scrip), money(gm, shop, scrip)) == (0, 60, 40)


def test_a_basket_is_summed_exactly_and_rounded_once(gm, teammate, birch, zoya, client_of):
    items.add_item(Intent(gm), character_id=birch, key=stock("t-nut", kind="misc", cost=3).key, quantity=1)
    deal(teammate, birch, zoya, buy={"t-bandage": 3}, sell={"t-nut": 1})
    assert money(gm, birch) == 500 - 120  # 3 × 40.50 − 1.65


def test_a_refused_basket_keeps_its_search_and_its_side(gm, player, ash, zoya, client_of):
    url = reverse("basket", args=[gm.campaign.slug, zoya, ash])
    answer = client_of(player, htmx=True).post(url, {"sought": "kni", "side": "sell"})
    assert answer.status_code == 422
    assert 'name="sought" value="kni"' in answer.text and 'value="sell" checked' in answer.text
