"""The table offers a few of a pack's weapons, whatever it holds, and all that are in hand."""

import pytest
from django.urls import reverse

from campaigns.engine import Intent
from characters.actions import items
from characters.selectors import kept_figure
from tests import horror, zone
from tests.factories import CampaignFactory


def dock_after_adding(gm, client, hero, add, count):
    for _ in range(count):
        add()
    last = kept_figure(gm, hero).items[-1]
    items.place_item(Intent(gm), character_id=hero, item_id=last.pk, place="wielded")
    page = client.get(reverse("table", args=["test"], query={"as": hero})).text
    return f'id="w{last.pk}"' in page, page.count("/wielded/"), "Other weapons" in page


CASES = pytest.mark.parametrize(("count", "expected"), [(5, (True, 4, False)), (9, (True, 4, True))])


@CASES
def test_in_zone(gm, client_of, count, expected):
    hero = zone.stalker(gm)
    zone.stock("t-knife")

    def add():
        items.add_item(Intent(gm), character_id=hero, key="t-knife")

    assert dock_after_adding(gm, client_of(gm), hero, add, count) == expected


class TestHorror:
    @pytest.fixture
    def campaign(self, db):
        return CampaignFactory(system="horror")

    @CASES
    def test_it_too(self, gm, client_of, count, expected):
        hero, keys = horror.investigator(gm), (f"t-knife{number}" for number in range(count))

        def add():
            horror.carry(gm, hero, next(keys), kind="weapon", damage="d4")

        assert dock_after_adding(gm, client_of(gm), hero, add, count) == expected
