"""Unidentified artefacts work, and keep their secret."""

import pytest
from django.urls import reverse

from campaigns.engine import Intent, Refusal
from characters.actions import custom_items, handing, items
from characters.zone.actions import aid, checks
from characters.zone.actions.study import study
from characters.zone.selectors import zone_figure
from inventory.selectors import updates_for
from rules.zone.terms import Protection
from tests.helpers import rolling, told, undoes_whole
from tests.zone import item_of, stalker, stock


@pytest.fixture
def ash(gm, player):
    stock(
        "t-ember",
        kind="artefact",
        name_en="Secret ember",
        description_en="Secret warmth",
        unidentified_en="Grey lump",
        heals=4321,
        modifiers={"protection.thermal": 17, "check.stealth": 1},
    )
    return stalker(gm, player, carrying=["t-ember"])


@pytest.fixture
def ember(gm, ash):
    return {"character_id": ash, "item_id": item_of(gm, ash, "t-ember").pk}


def pages(client, slug, ash):
    routes = [("sheet", ash), ("table",), ("add-item", ash), ("zone-treat", ash)]
    routes += [("working", ash, key) for key in ("load", "protection-thermal")]
    responses = [client.get(reverse(name, args=[slug, *rest]), {"q": "ember"}) for name, *rest in routes]
    assert {response.status_code for response in responses} == {200}
    return "\n".join(response.text for response in responses)


def test_it_works_while_only_the_gm_knows_what_it_is(gm, player, ash, ember, client_of):
    checks.check(rolling(player, 3), character_id=ash, key="skill-stealth")
    assert zone_figure(gm, ash).body.protection(Protection.THERMAL).total == 17
    seen = pages(client_of(player), gm.campaign.slug, ash)
    assert "Grey lump" in seen and "unknown effect" in seen
    assert "Secret" not in seen and "+4321" not in seen
    assert "Secret ember" in pages(client_of(gm), gm.campaign.slug, ash)
    assert not updates_for(gm, zone_figure(gm, ash).items)


@pytest.mark.parametrize("put_down", [items.drop_item, handing.stash_item])
def test_it_stays_secret_when_put_down(gm, player, ash, ember, client_of, put_down):
    put_down(Intent(player), **ember)
    seen = pages(client_of(player), gm.campaign.slug, ash)
    assert "Grey lump" in seen and "Secret" not in seen and "+4321" not in seen


def test_a_player_cannot_add_one(player, ash):
    with pytest.raises(Refusal, match="no such item"):
        items.add_item(Intent(player), character_id=ash, key="t-ember")


def test_science_identifies_it_with_one_try_a_day(gm, player, ash, ember):
    study(rolling(player, 1), **ember)
    with pytest.raises(Refusal, match="a day after"):
        study(rolling(player, 6), **ember)
    assert "Secret" not in told(player)
    with undoes_whole(gm):
        study(rolling(gm, 6), **ember)
    assert "Identified: Grey lump → Secret ember" in told(player)


def test_it_can_be_used_once_identified(gm, player, ash, ember):
    with pytest.raises(Refusal, match="cannot be used"):
        aid.treat(Intent(player), **ember)
    with undoes_whole(gm):
        custom_items.identify_item(Intent(gm), item_id=ember["item_id"])
    aid.treat(Intent(player), anyway=True, **ember)
    assert "Ash uses: Secret ember" in told(player)
