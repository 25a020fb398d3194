"""Own perks, traits and abilities that the GM keeps back, as all of an adventure's arrive."""

import pytest
from django.http import Http404

from campaigns.engine import Intent, Refusal
from characters.actions.custom_items import write_own_item
from characters.horror.actions import growth as horror
from characters.horror.actions.checks import check
from characters.zone.actions import creation
from characters.zone.actions import growth as zone
from tests.factories import CampaignFactory
from tests.helpers import rolling
from tests.horror import investigator
from tests.world.catalogue.test_own_rows import at
from tests.zone import stalker


@pytest.fixture
def campaign(db, request):
    return CampaignFactory(system=getattr(request, "param", "zone"))


@pytest.fixture
def hidden_until_let_out(gm, player, client_of):
    """Until the GM unticks the box, `page` leaves the row out, and `take(key)` fails."""

    def play(section, page, take=None):
        key = write_own_item(Intent(gm), section=section, spec={"name_en": "Third eye"}, hidden=True).value
        assert "Third eye" not in client_of(player).get(page, follow=True).text
        if take:
            with pytest.raises((Refusal, Http404)):
                take(key)
        form = at(gm, "change-row", section, key)
        assert "Keep it back" in client_of(gm).get(form).text
        client_of(gm).post(form, {"name_en": "Third eye"})
        assert "Third eye" in client_of(player).get(page).text
        if take:
            take(key)

    return play


def test_a_perk(gm, player, hidden_until_let_out):
    pk = stalker(gm, player)
    zone.award_deed(Intent(gm), character_ids=[pk], xp=3000)
    hidden_until_let_out(
        "perks",
        at(gm, "zone-level-up", pk),
        lambda key: zone.level_up(
            Intent(player), character_id=pk, level=2, points={"science": 5, "repair": 5}, perk=key
        ),
    )


def test_a_trait(gm, player, hidden_until_let_out):
    pk = creation.begin(Intent(player), name="Ash").value
    creation.describe(Intent(player), character_id=pk, step=2, values={})
    creation.roll_stats(Intent(player), character_id=pk)
    creation.choose_focus(Intent(player), character_id=pk, focus=["science", "repair"])
    hidden_until_let_out("traits", at(gm, "zone-creation-step", pk, 5))


@pytest.mark.parametrize("campaign", ["horror"], indirect=True)
def test_an_ability(gm, player, hidden_until_let_out):
    advance = {"character_id": (pk := investigator(gm, player)), "skill": "medicine"}
    for _critical in range(4):
        check(rolling(player, 1), character_id=pk, key="medicine")
    horror.bank(Intent(player), **advance)
    hidden_until_let_out(
        "abilities",
        at(gm, "horror-advance", pk, "medicine"),
        lambda key: horror.take_ability(Intent(player), key=key, **advance),
    )
