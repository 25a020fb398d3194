import pytest
from django.urls import reverse

from campaigns.engine import Intent, Refusal
from characters.zone.growth import growth_context
from characters.zone.selectors import zone_figure
from tests.factories import ZonePerkFactory
from tests.helpers import told, undoes_whole
from tests.trading import goods, money
from world.factions.actions import write_faction
from world.factions.selectors import standings
from world.quests import actions
from world.quests.selectors import quest_cards


@pytest.fixture
def quest(gm, catalogue):
    guild = write_faction(Intent(gm), values={"name": "Guild"}).value
    ZonePerkFactory(key="t-perk", name_en="Ferryman")
    values = {"name": "Crossing", "notes": "A trap", "money": 101, "standings": {guild: 20}}
    values["growth"] = {"xp": 40, "reputation": -3, "perks": ["t-perk"]}
    pk = actions.write_quest(Intent(gm), values=values).value
    actions.add_item(Intent(gm), quest_id=pk, key="t-rounds")
    return pk


def test_a_quest_pays_everything_in_one_step_and_only_once(gm, ash, birch, quest):
    with undoes_whole(gm):
        actions.pay(Intent(gm), quest_id=quest, character_ids=[ash, birch], items_to=birch)
    assert (money(gm, ash), money(gm, birch)) == (1051, 550)
    assert (goods(gm, ash)["t-rounds"], goods(gm, birch)["t-rounds"]) == (2, 10)
    for figure in (zone_figure(gm, ash), zone_figure(gm, birch)):
        assert (figure.sheet.xp, figure.sheet.reputation, [str(c) for c in figure.conditions]) == (
            40,
            -3,
            ["Ferryman"],
        )
        assert growth_context(figure)["tallies"] == [("Quests completed", 1)]
    assert [row.value for row in standings(gm)] == [20, 20]
    actions.mark_quest(Intent(gm), quest_id=quest, status="active")
    with pytest.raises(Refusal, match="already been paid"):
        actions.pay(Intent(gm), quest_id=quest, character_ids=[ash])


def test_money_and_items_may_go_whole_to_each(gm, ash, birch, quest):
    actions.pay(Intent(gm), quest_id=quest, character_ids=[ash, birch], share=False)
    assert (money(gm, ash), money(gm, birch), goods(gm, ash)["t-rounds"]) == (1101, 601, 12)


def test_players_learn_of_a_quest_when_offered_and_of_a_secret_reward_when_paid(
    gm, player, ash, quest, client_of
):
    def known():
        page = client_of(player).get(reverse("world", args=[gm.campaign.slug])).text + told(player)
        return [words for words in ("Crossing", "Ferryman", "A trap") if words in page]

    actions.write_quest(Intent(gm), quest_id=quest, values={"secret_reward": True})
    assert known() == []
    actions.mark_quest(Intent(gm), quest_id=quest, status="offered")
    actions.accept_quest(Intent(player), quest_id=quest)
    assert known() == ["Crossing"]
    actions.pay(Intent(gm), quest_id=quest, character_ids=[ash])
    assert known() == ["Crossing", "Ferryman"]
    with pytest.raises(Refusal, match="no longer on offer"):
        actions.accept_quest(Intent(player), quest_id=quest)


def test_the_gm_sets_a_reward_through_its_form(gm, ash, quest, client_of):
    url = reverse("quest-reward", args=[gm.campaign.slug, quest])
    assert client_of(gm).post(url, {"money": "7", "xp": "9"}).status_code == 302
    actions.pay(Intent(gm), quest_id=quest, character_ids=[ash])
    assert (money(gm, ash), zone_figure(gm, ash).sheet.xp, standings(gm)) == (1007, 9, [])


@pytest.mark.parametrize("ending", ["failed", "done", "paid"])
def test_a_hidden_quest_stays_hidden_however_it_ends(gm, player, ash, quest, client_of, ending):
    with undoes_whole(gm):
        if ending == "paid":
            actions.pay(Intent(gm), quest_id=quest, character_ids=[ash])
        else:
            actions.mark_quest(Intent(gm), quest_id=quest, status=ending)
        actions.mark_quest(Intent(gm), quest_id=quest, status="failed")
    assert quest_cards(player) == [] and "Crossing" not in told(player)
    client_of(gm).post(reverse("edit-quest", args=[gm.campaign.slug, quest]), {"name": "Crossing"})
    assert [card.status for card in quest_cards(player)] == ["failed"] and "Crossing" in told(player)
