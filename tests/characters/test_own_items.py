"""Players' proposals, the campaign's own catalogue, and the GM's adjustments."""

import pytest
from django.http import Http404
from django.urls import reverse

from campaigns.actions.founding import found_campaign
from campaigns.engine import Intent, Refusal
from campaigns.viewer import viewer_for
from characters.actions import custom_items, items
from characters.zone.drafts import shop_stock
from characters.zone.selectors import zone_figure
from inventory.models import OwnItem
from inventory.selectors import on_offer, updates_for
from rules.zone.terms import Protection
from tests.helpers import told, undoes_whole
from tests.zone import item_of, stalker

SPEAR = {"name_ru": "Ёжик на палке", "damage": 14, "gear_points": 2}


@pytest.fixture
def propose(player, client_of):
    url = reverse("own-items", args=[player.campaign.slug])
    return lambda kind="weapon", **data: client_of(player, htmx=True).post(f"{url}?kind={kind}", data)


def test_a_proposal_is_on_offer_only_once_approved(gm, player, teammate, propose, client_of):
    with undoes_whole(gm):
        propose(**SPEAR)
    row, birch = OwnItem.objects.get(), stalker(gm, teammate)
    assert "Ёжик" in client_of(gm).get(gm.campaign.get_absolute_url()).text
    with pytest.raises(Refusal):
        items.add_item(Intent(teammate), character_id=birch, key=row.spec["key"])
    with pytest.raises(Http404):
        custom_items.approve_own_item(Intent(player), own_id=row.pk)
    with undoes_whole(gm):
        custom_items.approve_own_item(Intent(gm), own_id=row.pk)
    [spec] = on_offer(teammate, "ЕЖИК на палке")
    items.add_item(Intent(teammate), character_id=birch, key=spec["key"])
    assert item_of(gm, birch, spec["key"]).spec["damage"] == 14
    assert spec in shop_stock(teammate)
    elsewhere = found_campaign(gm=gm.user, name="Other", system="zone")
    assert not on_offer(viewer_for(gm.user, elsewhere.slug), "ежик на палке")


def test_the_gm_edits_a_proposal_into_the_catalogue(gm, player, propose, client_of):
    propose(**SPEAR)
    url = reverse("edit-own-item", args=[gm.campaign.slug, OwnItem.objects.get().pk])
    client_of(gm).post(url, {**SPEAR, "damage": 9})
    assert on_offer(player, "ежик на палке")[0]["damage"] == 9
    assert client_of(player).post(url, SPEAR).status_code == 404


def test_the_author_hears_of_a_refusal(gm, player, teammate, propose):
    propose(**SPEAR)
    with undoes_whole(gm):
        custom_items.remove_own_item(Intent(gm), own_id=OwnItem.objects.get().pk)
    assert "Proposal declined: Ёжик" in told(player)
    assert "Ёжик" not in told(teammate)


@pytest.mark.parametrize(
    ("data", "field"),
    [
        ({"name_ru": ""}, "name_en"),
        ({"name_ru": "a\0"}, "name_ru"),
        ({"damage": 10**30}, "damage"),
        ({"calibre": "9"}, "capacity"),
        ({"effects": 10**30}, "effects"),
    ],
)
def test_a_bad_proposal_is_explained_beside_its_field(propose, data, field):
    assert field in propose(**{**SPEAR, **data}).context["form"].errors
    assert not OwnItem.objects.exists()


def test_the_gm_adjusts_one_copy_in_play(gm, player, client_of):
    ash = stalker(gm, player, carrying=["t-vest"])
    url = reverse("adjust-item", args=[gm.campaign.slug, item_of(gm, ash, "t-vest").pk])
    with undoes_whole(gm):
        client_of(gm).post(url, {"name_en": "Patched vest", "protection_bullet": 40, "quantity": 1})
    figure = zone_figure(gm, ash)
    assert figure.body.protection(Protection.BULLET).total == 40
    assert on_offer(gm, key="t-vest")[0]["protection_bullet"] == 25
    assert not updates_for(gm, figure.items)
    assert client_of(player).get(url).status_code == 404


def test_the_gm_hands_over_a_new_item_at_once(gm, player, client_of):
    ash = stalker(gm, player)
    client_of(gm).post(reverse("new-item", args=[gm.campaign.slug, ash]) + "?kind=weapon", SPEAR)
    assert [str(item) for item in zone_figure(gm, ash).items] == ["Ёжик на палке"]
