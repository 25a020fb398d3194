import pytest

from campaigns.engine import Intent
from characters.actions import items
from characters.horror.actions import making
from inventory.horror.models import HorrorItem
from inventory.models import Item
from rules.horror.terms import Stat
from tests.helpers import undoes_whole
from tests.horror import campaign  # noqa: F401
from tests.trading import deal, fund, money, set_state, trader
from world.quests import actions as quests


@pytest.mark.parametrize("calibre", ["t", "T"])  # a gun takes its calibre in either case
def test_charisma_moves_horrors_prices_and_its_quests_pay(gm, player, calibre):
    HorrorItem.objects.create(key="t-gun", name_en="Gun", kind="weapon", cost=100, calibre="t", capacity=6)
    HorrorItem.objects.create(key="t-shot", name_en="Shot", kind="ammunition", cost=10, calibre=calibre)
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
