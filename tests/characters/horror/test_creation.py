import pytest
from django.urls import reverse

from campaigns.engine import Intent, Refusal
from characters.actions import roster
from characters.horror.actions import creation
from characters.horror.selectors import horror_figure
from tests.factories import HorrorItemFactory
from tests.helpers import rolling, told, undoes_whole
from tests.walking import Page

STATS = {"strength": 4, "agility": 5, "intellect": 7, "charisma": 3, "sanity": 4}


@pytest.fixture
def draft(player):
    return creation.begin(Intent(player), values={"name": "Ida"}).value


def to_skills(player, draft):
    creation.roll_stat_points(rolling(player, 2), character_id=draft)
    creation.share_stats(Intent(player), character_id=draft, stats=STATS)
    creation.roll_skill_points(rolling(player, 1), character_id=draft)


def test_the_one_reroll_binds_and_both_rolls_are_recorded(gm, player, draft):
    creation.roll_stat_points(rolling(player, 5), character_id=draft)
    with pytest.raises(Refusal):
        creation.roll_stat_points(rolling(player, 6), character_id=draft)
    creation.roll_stat_points(rolling(player, 2), character_id=draft, again=True)
    with pytest.raises(Refusal):
        creation.roll_stat_points(rolling(player, 6), character_id=draft, again=True)
    assert "26 → 23" in told(gm)
    with pytest.raises(Refusal, match="26, but must add up to 23"):
        creation.share_stats(Intent(player), character_id=draft, stats=STATS | {"charisma": 6})


def test_the_stats_start_within_the_roll_and_then_show_what_was_chosen(player, draft, client_of):
    def offered():
        address = reverse("horror-creation-step", args=[player.campaign.slug, draft, 2])
        return [int(Page(client_of(player).get(address).text).data[stat]) for stat in STATS]

    creation.roll_stat_points(rolling(player, 2), character_id=draft)
    assert offered() == [5, 5, 5, 4, 4]
    creation.share_stats(Intent(player), character_id=draft, stats=STATS)
    assert offered() == [4, 5, 7, 3, 4]


def test_skills_keep_to_the_budget_and_need_a_branch_past_50(gm, player, draft):
    to_skills(player, draft)

    def buy(branches=None, **skills):
        creation.buy_skills(Intent(player), character_id=draft, skills=skills, branches=branches or {})

    with pytest.raises(Refusal, match="cost 410, but you have 401"):
        buy(medicine=100, persuasion=90)  # 235 + 175
    with pytest.raises(Refusal, match="specialisation"):
        buy({"shooting": "pilot"}, shooting=51)
    buy({"shooting": "heavy_arms", "melee": "fists"}, shooting=51, melee=50, contact=30)
    sheet = horror_figure(gm, draft).sheet
    assert (sheet.branches, sheet.skills["contact"]) == ({"shooting": "heavy_arms"}, 0)


def test_a_draft_is_equipped_handed_in_and_undone_whole(gm, player):
    shop = {"starting": True, "calibre": "t"}
    HorrorItemFactory(key="t-gun", name_en="Gun", kind="weapon", cost=100, capacity=6, **shop)
    HorrorItemFactory(key="t-ammo", name_en="Rounds", kind="ammunition", cost=2, pack=10, **shop)
    with undoes_whole(gm):
        draft = creation.begin(Intent(player), values={"name": "Ida"}).value
        to_skills(player, draft)
        creation.buy_skills(Intent(player), character_id=draft, skills={}, branches={})
        for key in ("t-gun", "t-ammo"):
            creation.buy(Intent(player), character_id=draft, key=key)
        with pytest.raises(Refusal, match="costs 100, and you have 30"):
            creation.buy(Intent(player), character_id=draft, key="t-gun")
        creation.submit(Intent(player), character_id=draft)
    figure = horror_figure(gm, draft)
    assert (figure.character.status, figure.health) == ("submitted", 12)
    roster.send_back(Intent(player), character_id=draft)
    for item in figure.items:
        creation.put_back(Intent(player), character_id=draft, item_id=item.pk)
    assert horror_figure(gm, draft).sheet.cash == 150


def test_a_bad_share_comes_back_with_its_figures(campaign, player, draft, client_of):
    creation.roll_stat_points(rolling(player, 2), character_id=draft)
    url = reverse("horror-creation-step", args=[campaign.slug, draft, 2])
    response = client_of(player).post(url, STATS | {"agility": 11})
    assert (response.status_code, 'value="11"' in response.text) == (422, True)
