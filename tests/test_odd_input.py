"""Odd input to every form and address of a campaign is answered, never with a crash."""

import random
from urllib.parse import urlencode, urlsplit

import pytest
from django.urls import resolve

from campaigns.models import Campaign
from characters.models import Character
from demo.demos import DEMOS
from inventory.models import Item
from rules.games import GAMES
from tests.odd import ODD, crashes, mutations
from tests.visiting import Visitor
from tests.walking import Page, all_routes, arguments_of, fill, logged_in

pytestmark = pytest.mark.usefixtures("demo", "still_accounts", "ready_adventures")


@pytest.mark.parametrize("system", GAMES)
def test_no_form_or_address_crashes_on_odd_input(system, addresses_in):
    campaign, dice, faults = (
        Campaign.objects.get(slug=DEMOS[system].slug),
        random.Random(7),
        [],
    )
    gm = Visitor(logged_in("gm", htmx=True))
    others_ids = [
        *Character.objects.exclude(campaign=campaign).order_by("name").values_list("pk", flat=True)[:1],
        *Character.objects.filter(campaign=campaign, hidden=True).values_list("pk", flat=True)[:1],
        Item.objects.first().pk,
    ]
    found = addresses_in(campaign)
    # Forms that sit on a page, such as the journal's, have no page of their own to read their fields from.
    table = Page(gm.visit("GET", f"/c/{campaign.slug}/").text).data
    for route, (url, *_more) in found.items():
        page = gm.visit("GET", url)
        data, path = table if page.status == 405 else Page(page.text).data, urlsplit(url).path
        takes_posts = gm.visit("POST", url).status != 405
        for spoiled in mutations(data, ODD + others_ids, dice) if takes_posts else ():
            faults += crashes(gm, "POST", url, spoiled)
        for value in ("a\0b", str(10**30), dice.choice(ODD)[:2000]) if page.status != 405 else ():
            query = dict.fromkeys(["q", "as", "before", "page", "odds", *data], value)
            faults += crashes(gm, "GET", f"{path}?{urlencode(query)}")
        for name in set(arguments_of(route)) - {"slug"}:
            odd_path = fill(route, {**resolve(path).kwargs, name: 10**30})
            faults += crashes(gm, "POST" if takes_posts else "GET", odd_path, data)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("who", ["admin", None])
def test_no_account_form_crashes_on_odd_input(who):
    dice, faults = random.Random(7), []
    for route in all_routes():
        if not route.startswith(("c/", "admin/")):
            visitor, url = Visitor(logged_in(who)), fill(route, dict.fromkeys(arguments_of(route), 10**30))
            for spoiled in mutations(Page(visitor.visit("GET", url).text).data, ODD, dice):
                faults += crashes(visitor, "POST", url, spoiled)
    assert not faults, "\n".join(faults)
