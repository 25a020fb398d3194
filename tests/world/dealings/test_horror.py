import pytest
from django.urls import reverse

from campaigns.engine import Intent, action
from characters.actions import items
from characters.horror.actions import making
from inventory.models import Item
from inventory.models.catalogue import identified
from rules.horror.terms import Stat
from tests.factories import HorrorItemFactory
from tests.helpers import undoes_whole
from tests.horror import campaign  # noqa: F401
from tests.trading import counter, deal, fund, money, set_state, trader
from world.quests import actions as quests


@pytest.mark.parametrize("calibre", ["t", "T"])  # a gun takes its calibre in either case
def test_charisma_moves_horrors_prices_and_its_quests_pay(gm, player, calibre):
    HorrorItemFactory(key="t-gun", name_en="Gun", kind="weapon", cost=100, calibre="t", capacity=6)
    HorrorItemFactory(key="t-shot", name_en="Shot", kind="ammunition", cost=10, calibre=calibre)
    stats = {**dict.fromkeys(map(str, Stat), 5), "charisma": 9}  # a modifier of +2
    ada = making.enter(
        Intent(gm), name="Ada", owner_id=player.user.pk, stats=stats, skills={}, branches={}
    ).value
    items.add_item(Intent(gm), character_id=ada, key="t-gun")
    set_state(Intent(gm), item_id=Item.objects.get(spec__key="t-gun").pk, state={"rounds": 3})
    fund(gm, ada, 0)
    quest = quests.write_quest(Intent(gm), values={"name": "Mill", "money": 30}).value
    with undoes_whole(gm):
        deal(player, ada, trader(gm, {"t-shot": 5}), buy={"t-shot": 5}, sell={"t-gun": 1})
        quests.pay(Intent(gm), quest_id=quest, character_ids=[ada])
    assert money(gm, ada) == 60 + 3 * 6 - 5 * 8 + 30


@pytest.fixture
def ada(gm, player):
    """No price modifier and no money."""
    HorrorItemFactory(key="t-gun", name_en="Gun", kind="weapon", cost=7770, calibre="t", capacity=6)
    HorrorItemFactory(key="t-shot", name_en="Shot", kind="ammunition", cost=1, calibre="t")
    sheet = {"stats": dict.fromkeys(map(str, Stat), 5), "skills": {}, "branches": {}}
    pk = making.enter(Intent(gm), name="Ada", owner_id=player.user.pk, **sheet).value
    fund(gm, pk, 0)
    return pk


def test_thirty_rounds_that_cost_one_sell_for_fifteen(gm, player, ada, client_of):
    items.add_item(Intent(gm), character_id=ada, key="t-shot", quantity=30)
    shop, client = trader(gm), client_of(player)
    [ware], url = counter(player, ada, shop)[2], reverse("basket", args=[gm.campaign.slug, shop, ada])
    assert f'name="sell-{ware.key}-1/2"' in client.get(url).text
    assert "Shot × 30" in client.get(f"{url}price/{ware.key}/?sell").text
    client.post(url, {f"sell-{ware.key}-1/2": "30"})
    assert money(gm, ada) == 15


@action("test.disguise")
def disguise(act, *, item_id):
    item = Item.objects.get(pk=item_id)
    item.spec, item.state = identified(item.spec, known=False), {"rounds": 5}
    item.save()


def test_an_unidentified_thing_hides_its_cost_and_its_rounds(gm, player, ada, client_of):
    items.add_item(Intent(gm), character_id=ada, key="t-gun")
    disguise(Intent(gm), item_id=Item.objects.get(spec__key="t-gun").pk)
    shop = trader(gm)
    [ware], url = counter(player, ada, shop)[2], reverse("basket", args=[gm.campaign.slug, shop, ada])
    assert (ware.price, len(ware.pieces)) == (10, 1)
    for page in (url, f"{url}price/{ware.key}/?sell"):
        assert "Shot" not in client_of(player).get(page).text
