import pytest
from django.http import Http404

from campaigns.engine import Intent, Refusal
from campaigns.selectors.waiting import waiting_for
from characters.actions import items
from tests.helpers import undoes_whole
from tests.trading import goods, money
from tests.zone import item_of
from world.models import Swap
from world.trade import swapping
from world.trade.lots import key_of


def confirm(viewer, who, version=None):
    swap = Swap.objects.get()
    return swapping.confirm(
        Intent(viewer), character_id=who, swap_id=swap.pk, version=version or swap.version
    )


def offer_money(viewer, who, amount):
    swap = Swap.objects.get().pk
    swapping.set_offer(Intent(viewer), character_id=who, swap_id=swap, lots={}, money={"base": amount})


@pytest.fixture(autouse=True)
def knife_for_money(gm, player, teammate, ash, birch):
    swap = swapping.open_swap(Intent(player), character_id=ash, partner_id=birch).value
    knife = key_of(item_of(gm, ash, "t-knife"))
    swapping.set_offer(Intent(player), character_id=ash, swap_id=swap, lots={knife: 1}, money={})
    offer_money(teammate, birch, 200)


def test_nothing_moves_until_both_confirm(gm, player, teammate, ash, birch):
    with undoes_whole(gm):
        confirm(player, ash), confirm(player, ash)
        assert money(gm, ash) == 1000
        confirm(teammate, birch)
    assert (money(gm, ash), money(gm, birch), goods(gm, birch)["t-knife"]) == (1200, 300, 1)
    assert "t-knife" not in goods(gm, ash) and not Swap.objects.exists()


def test_an_edit_takes_a_confirmation_back(gm, player, teammate, ash, birch):
    seen = Swap.objects.get().version
    confirm(player, ash)
    offer_money(teammate, birch, 2)
    assert confirm(teammate, birch).value is False
    with pytest.raises(Refusal, match="has changed"):
        confirm(player, ash, seen)


def test_what_has_gone_meanwhile_stops_the_deal(gm, player, teammate, ash, birch):
    confirm(player, ash)
    items.drop_item(Intent(player), character_id=ash, item_id=item_of(gm, ash, "t-knife").pk)
    with pytest.raises(Refusal, match="Ash no longer has"):
        confirm(teammate, birch)


def test_nobody_confirms_for_another_or_offers_what_they_lack(player, teammate, ash, birch):
    with pytest.raises(Http404):
        confirm(player, birch)
    for amount in (501, -5):
        with pytest.raises(Refusal, match="does not have the money"):
            offer_money(teammate, birch, amount)


def test_a_deal_waits_for_the_side_that_has_not_confirmed(player, teammate, ash, birch):
    def deals(viewer):
        return [thing.text for _campaign, thing, _url in waiting_for(viewer.user) if thing.route == "traders"]

    assert deals(teammate) == []
    confirm(player, ash)
    assert (deals(player), deals(teammate)) == ([], ["A deal to confirm: Birch"])
