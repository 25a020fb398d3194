"""The buttons beside links to quests and to hidden things."""

import re

from django.urls import reverse

from campaigns.engine import Intent
from demo import mapping
from tests.trading import trader
from world.factions.actions import write_faction
from world.notes.actions import write_note
from world.quests.actions import write_quest
from world.quests.selectors import known_quests
from world.selectors.places import known_factions, known_places
from world.selectors.traders import known_traders


def test_one_tap_each_lets_the_players_know(gm, player, client_of):
    mapping.place(Intent(gm), "Mill", "location", (5, 5), 1, "", hidden=True)
    write_faction(Intent(gm), values={"name": "Guild", "hidden": True})
    write_quest(Intent(gm), values={"name": "Errand"})
    trader(gm, hidden=True)
    note = write_note(Intent(gm), title="Plan", text="[[Mill]] [[Guild]] [[Errand]] [[Zoya]]").value
    client, page = client_of(gm), reverse("note", args=[gm.campaign.slug, note])

    def taps():
        found = re.findall(r'class="tap" hx-\w+="(.*?)" aria-label="(.*?)"', client.get(page).text)
        return {label: address for address, label in found if not label.startswith("Show")}

    def known():
        return [each(player).count() for each in (known_places, known_factions, known_quests, known_traders)]

    offered = taps()
    assert [*offered] == [
        "Put on the map: Mill",
        "Make known: Guild",
        "Offer: Errand",
        "Open for trade: Zoya",
    ]
    for address in offered.values():
        client_of(player).post(address)
    assert known() == [0, 0, 0, 0]
    for address in offered.values():
        client.post(address)
    assert known() == [1, 1, 1, 1]
    assert [*taps()] == ["Finish and pay: Errand"]
