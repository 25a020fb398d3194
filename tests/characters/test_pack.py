import re

import pytest
from django.urls import reverse

from campaigns.engine import Intent, action
from characters.selectors import kept_figure
from inventory.models import Carrying, Item
from tests.bots import bot_of, read
from tests.trading import trader
from tests.zone import stalker
from world.trade.lots import key_of


@action("tests.overpack")
def hoard(act, *, character_id):
    container = kept_figure(act.viewer, character_id).character.container
    for number in range(1, 91):
        spec = {"key": f"k{number}", "kind": "misc", "name_en": f"Thing {number:02}", "cost": 10}
        Item.objects.create(
            container=container, spec=spec, place=Carrying.WORN if number == 90 else Carrying.CARRIED
        )


@pytest.fixture
def ash(gm):
    pk = stalker(gm)
    hoard(Intent(gm), character_id=pk)
    return pk


def things(response):
    return sorted({int(number) for number in re.findall(r"Thing (\d\d)", response.text)})


@pytest.mark.parametrize(
    ("asked", "first", "last"),
    [("", 1, 40), ("2", 41, 80), ("3", 81, 89), ("7", 81, 89), ("0", 1, 40), ("²x", 1, 40), ("all", 1, 89)],
)
def test_a_long_pack_is_paged_and_what_is_worn_is_on_every_page(gm, ash, client_of, asked, first, last):
    response = client_of(gm).get(reverse("sheet", args=["test", ash]), {"pack": asked})
    assert things(response) == [*range(first, last + 1), 90]


def test_the_api_gives_the_whole_pack(gm, ash):
    assert len(set(re.findall(r"Thing \d\d", str(read(bot_of(gm), f"characters/{ash}"))))) == 90


def test_a_basket_shows_forty_lots_and_the_rest_on_request(gm, ash, client_of):
    address, client = reverse("basket", args=["test", trader(gm), ash]), client_of(gm)
    first, whole = client.get(address), client.get(f"{address}?all")
    assert (things(first), "Show the rest" in first.text) == (list(range(1, 41)), True)
    assert (things(whole), "Show the rest" in whole.text) == (list(range(1, 91)), False)


def test_a_lot_keeps_the_key_under_which_an_open_deal_has_stored_it():
    assert key_of(Item(spec={"name_ru": "Бинт", "kind": "misc"}, state={"spent": 1})) == "abaeba388ab3e2c6"
