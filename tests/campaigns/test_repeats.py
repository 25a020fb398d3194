"""A request that reaches the server twice acts once, and both are answered with success."""

import pytest
from django.urls import reverse

from campaigns.engine import Intent
from campaigns.models import Entry
from characters.by_post.actions import ask_roll
from characters.models import RollCall
from tests.trading import basket, fund, goods, money, trader
from tests.zone import item_of, stalker, stock


def url(name, *arguments):
    return reverse(name, args=["test", *arguments])


@pytest.fixture
def ash(gm, player):
    stock("t-knife", cost=300)
    return stalker(gm, player, carrying=["t-knife"])


@pytest.fixture
def twice(player, client_of):
    """Sends a form twice, and returns the client."""

    def send(address, **fields):
        client, before = client_of(player, htmx=True), Entry.objects.count()
        first, second = (client.post(address, fields, headers={"X-Request-Token": "one"}) for _tap in "12")
        assert (first.status_code, second.status_code) == (200, 200), second.text
        assert second["X-Prival-Done"] == first["X-Prival-Done"]
        assert Entry.objects.count() == before + 1
        return client

    return send


def test_giving_a_thing(gm, teammate, ash, twice):
    birch = stalker(gm, teammate, name="Birch")
    twice(url("move-item", ash, item_of(gm, ash, "t-knife").pk), to=birch, token="form")
    assert (goods(gm, ash), goods(gm, birch)) == ({}, {"t-knife": 1})


def test_dropping_a_thing(gm, ash, twice):
    twice(url("drop-item", ash, item_of(gm, ash, "t-knife").pk))


def test_a_requested_roll(gm, ash, twice):
    ask_roll(Intent(gm), character_ids=[ash], expression="d6")
    twice(url("answer-roll", RollCall.objects.get().pk))


def test_striking_a_deal(gm, player, ash, twice):
    shop = trader(gm)
    fund(gm, ash, 0)
    deal = basket(player, ash, shop, sell={"t-knife": 1})
    ((key, (count, price)),) = deal["sell"].items()
    twice(url("basket", shop, ash), token="form", stamp=deal["stamp"], **{f"sell-{key}-{price}": count})
    assert money(gm, ash) == 150


def test_another_request_or_another_person_gets_their_own_answer(gm, teammate, ash, twice, client_of):
    birch = stalker(gm, teammate, name="Birch")
    address = url("move-item", ash, item_of(gm, ash, "t-knife").pk)
    client = twice(address, to=birch, token="form")
    assert client.post(address, {"to": birch, "token": "new"}).status_code == 404
    assert client.post(address, {"to": "ground", "token": "form"}).status_code == 404
    assert client_of(gm, htmx=True).post(address, {"to": birch, "token": "form"}).status_code == 404
