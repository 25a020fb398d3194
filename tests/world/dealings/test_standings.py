from django.urls import reverse

from campaigns.engine import Intent
from tests.helpers import told, undoes_whole
from tests.trading import trader
from world.factions import actions
from world.factions.selectors import standings
from world.models import Trader


def test_the_gm_moves_or_sets_the_standing_of_several_at_once(gm, player, ash, birch, client_of):
    guild = actions.write_faction(Intent(gm), values={"name": "Guild"}).value
    url = reverse("change-standing", args=[gm.campaign.slug])
    with undoes_whole(gm):
        for who, change in (([ash, birch], "+70"), ([ash], "+70"), ([birch], "=-30")):
            client_of(gm).post(url, {"party": guild, "characters": who, "change": change})
    assert [(row.character, row.value) for row in standings(gm)] == [("Ash", 100), ("Birch", -30)]
    assert [row.character for row in standings(player)] == ["Ash"]
    assert "Guild +100 · trust" in client_of(player).get(reverse("sheet", args=[gm.campaign.slug, ash])).text


def test_a_hidden_faction_stays_out_of_sight_until_it_is_known(gm, player, ash):
    ring = actions.write_faction(Intent(gm), values={"name": "Ring", "hidden": True}).value
    actions.change_standing(Intent(gm), character_ids=[ash], party_id=ring, value=-20)
    assert standings(player) == [] and "Ring" not in told(player)
    actions.write_faction(Intent(gm), faction_id=ring, values={"hidden": False})
    assert [row.value for row in standings(player)] == [-20] and "Ring" in told(player)


def test_a_trader_outlives_the_faction(gm):
    guild = actions.write_faction(Intent(gm), values={"name": "Guild"}).value
    trader(gm, faction_id=guild)
    with undoes_whole(gm):
        actions.remove_faction(Intent(gm), faction_id=guild)
    assert Trader.objects.get().faction is None
