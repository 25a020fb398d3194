import pytest
from django.http import Http404
from django.urls import reverse

from campaigns.engine import Intent, Refusal
from characters.actions import items, sheet
from characters.zone.actions import growth, making, perks
from characters.zone.growth import band_of
from characters.zone.models import ZoneReputation
from characters.zone.selectors import zone_figure
from rules.zone.terms import Stat
from tests.factories import ZonePerkFactory, ZoneReputationFactory, ZoneTraitFactory
from tests.helpers import told, undoes_whole
from tests.zone import item_of, join, stalker, stock

TEN = {"medicine": 5, "science": 5}


def enter(gm, owner, xp=0, **stats):
    """All stats 5 and a focus on stealth (17): medicine is 5, science 10, and a level gives 10 points."""
    stats = {**dict.fromkeys(map(str, Stat), 5), **stats}
    return making.enter(
        Intent(gm), name="Ash", owner_id=owner.user.pk, stats=stats, focus=["stealth"], xp=xp
    ).value


def give(gm, *ids, **award):
    return growth.award_deed(Intent(gm), character_ids=list(ids), **award).entry


def take(viewer, pk, points=TEN, level=2, **more):
    return growth.level_up(Intent(viewer), character_id=pk, level=level, points=points, **more).entry


def perk(key="t-perk", **values):
    return ZonePerkFactory(key=key, modifiers={"load_limit": 3}, **values)


@pytest.fixture
def ash(gm, player):
    pk = enter(gm, player)
    give(gm, pk, xp=2000)
    return pk


def test_the_gm_awards_the_whole_party_from_one_dialog(gm, player, teammate, client_of):
    party = [stalker(gm, player), stalker(gm, teammate, "Birch")]
    url, client = reverse("zone-award", args=[gm.campaign.slug]), client_of(gm, htmx=True)
    assert client.get(url).context["form"].initial["who"] == party
    with undoes_whole(gm):
        client.post(url, {"who": party, "deed": "quest", "xp": 300, "reputation": -7, "note": "The ferry"})
    sheets = [zone_figure(gm, pk).sheet for pk in party]
    assert [(each.xp, each.reputation) for each in sheets] == [(300, -7)] * 2
    assert "A quest completed. The ferry" in told(player)
    assert client_of(player).post(url, {"who": party, "xp": 300}).status_code == 404


@pytest.mark.parametrize("data", [{}, {"xp": -1}, {"xp": 10**30}, {"xp": 5, "who": "nobody"}, {"note": "\0"}])
def test_a_bad_award_comes_back_with_its_error(gm, ash, client_of, data):
    response = client_of(gm).post(reverse("zone-award", args=[gm.campaign.slug]), {"who": ash, **data})
    assert response.status_code == 422
    assert zone_figure(gm, ash).sheet.xp == 2000


def test_an_award_outside_table_4_only_warns_the_gm(gm, player, ash):
    entry = give(gm, ash, deed="rescue", xp=51)
    assert "from 10 to 50" in told(gm, entry)
    assert "from 10 to 50" not in told(player, entry)
    assert zone_figure(gm, ash).sheet.xp == 2051


def test_a_level_raises_skills_and_gives_a_perk(gm, player, ash):
    perk()
    with undoes_whole(gm):
        take(player, ash, {"stealth": 7, "science": 3}, perk="t-perk")
    figure = zone_figure(gm, ash)
    assert (figure.sheet.skills["stealth"], figure.sheet.skills["science"]) == (24, 13)
    assert (figure.body.load_limit().total, figure.level_ups_owed) == (23, 0)


@pytest.mark.parametrize(
    ("points", "cause"),
    [
        ({"medicine": 6, "science": 4}, "at most \\+5"),
        ({"stealth": 8, "science": 2}, "at most \\+7"),
        ({**TEN, "repair": 1}, "11 spent, of 10"),
        ({"medicine": 5}, "5 spent, of 10"),
        ({**TEN, "repair": 1, "cooking": -1}, "at most"),
    ],
)
def test_a_player_keeps_to_the_limits(player, ash, points, cause):
    with pytest.raises(Refusal, match=cause):
        take(player, ash, points)


def test_the_gm_is_only_warned_of_the_limits(gm, ash):
    perk(granted_only=True, at_least={"level": 9})
    entry = take(gm, ash, {"medicine": 20}, perk="t-perk")
    assert all(cause in told(gm, entry) for cause in ("at most +5", "20 spent", "Level ≥ 9", "Only a quest"))
    assert zone_figure(gm, ash).sheet.skills["medicine"] == 25


def test_a_level_gives_fourteen_points_at_most(gm, player):
    pk = enter(gm, player, intellect=10)
    give(gm, pk, xp=2000)
    with pytest.raises(Refusal, match="15 spent, of 14"):
        take(player, pk, {**TEN, "repair": 5})


def test_no_skill_passes_100(gm, player, ash):
    sheet.edit(Intent(gm), character_id=ash, key="skill-medicine", value=97)
    with pytest.raises(Refusal, match="at most \\+3"):
        take(gm, ash)
    take(player, ash, {"medicine": 3, "stealth": 7})


def test_levels_are_taken_one_at_a_time_and_have_no_top(gm, player):
    pk = enter(gm, player, xp=65_000)  # level 11, the last of Table 5
    assert zone_figure(gm, pk).level_ups_owed == 0
    give(gm, pk, xp=25_000)  # 12 needs 77,000 and 13 needs 90,000
    with pytest.raises(Refusal):
        take(player, pk, level=13)
    take(player, pk, level=12)
    take(player, pk, level=13)
    with pytest.raises(Refusal):
        take(player, pk, level=14)


def test_the_gm_waives_levels_that_a_paper_sheet_already_holds(gm, player, ash):
    with pytest.raises(Http404):
        growth.waive_levels(Intent(player), character_id=ash)
    with undoes_whole(gm):
        growth.waive_levels(Intent(gm), character_id=ash)
    assert zone_figure(gm, ash).level_ups_owed == 0


@pytest.mark.parametrize(
    "needs",
    [
        {"at_least": {"stat.strength": 6}},
        {"at_least": {"skill.science": 25}},
        {"at_least": {"level": 3}},
        {"at_least": {"reputation": 1}},
        {"at_most": {"reputation": -1}},
        {"granted_only": True},
    ],
)
def test_a_perk_is_refused_to_a_player_who_falls_short(gm, player, ash, needs):
    give(gm, ash, xp=3000)  # level 3 is reached, but 2 is being taken
    perk(**needs)
    with pytest.raises(Refusal) as refused:
        take(player, ash, perk="t-perk")
    assert refused.value.field == "perk"
    assert zone_figure(gm, ash).sheet.skills["medicine"] == 5


def test_this_levels_points_count_towards_its_perk(gm, player, ash):
    sheet.edit(Intent(gm), character_id=ash, key="skill-science", value=20)
    perk(at_least={"skill.science": 25})
    take(player, ash, perk="t-perk")
    assert zone_figure(gm, ash).body.load_limit().total == 23


def test_the_level_is_offered_on_the_sheet_and_the_table(gm, player, teammate, ash, client_of):
    slug, client = gm.campaign.slug, client_of(player)
    url, pages = reverse("zone-level-up", args=[slug, ash]), [f"/c/{slug}/", f"/c/{slug}/characters/{ash}/"]
    perk("t-reward", granted_only=True)
    assert all(url in client.get(page).text for page in pages)
    assert "t-reward" not in client.get(url).text
    assert client_of(teammate).get(url).status_code == 404
    refused = client.post(url, {"level": 2, "medicine": 9})
    assert refused.status_code == 422
    assert 'value="9"' in refused.text
    assert client.post(url, {"level": 2, "perk": "-", **TEN}).url == pages[1]
    assert not any(url in client.get(page).text for page in pages)


def test_a_form_left_open_does_not_spend_the_next_level(gm, player, ash, client_of):
    give(gm, ash, xp=3000)
    url = reverse("zone-level-up", args=[gm.campaign.slug, ash])
    for _tab in range(2):
        assert client_of(player).post(url, {"level": 2, "perk": "-", **TEN}).url == url
    assert zone_figure(gm, ash).sheet.skills["medicine"] == 10


def test_the_gm_grants_any_trait_once(gm, player, ash, client_of):
    ZoneTraitFactory(key="t", name_en="Ox", modifiers={"speed": 1}, at_least={"stat.strength": 9})
    url = reverse("zone-grant", args=[gm.campaign.slug, ash])
    assert client_of(player).post(url, {"gift": "trait:t"}).status_code == 404
    with undoes_whole(gm):
        client_of(gm).post(url, {"gift": "trait:t"})
    assert client_of(gm).post(url, {"gift": "trait:t"}).status_code == 422
    assert zone_figure(gm, ash).body.speed().total == 5


@pytest.fixture
def book(gm, ash):
    row = stock("t-book", kind="misc", reading_xp=150)
    perk(granted_only=True, at_least={"stat.intellect": 5}).books.add(row)
    items.add_item(Intent(gm), character_id=ash, key="t-book", quantity=2)
    return item_of(gm, ash, "t-book").pk


def test_a_book_teaches_its_reader_once(gm, player, ash, book):
    with undoes_whole(gm):
        perks.read(Intent(player), character_id=ash, item_id=book)
    figure = zone_figure(gm, ash)
    assert (figure.sheet.xp, figure.body.load_limit().total) == (2150, 23)
    with pytest.raises(Refusal, match="nothing new"):
        perks.read(Intent(player), character_id=ash, item_id=book)


def test_a_book_waits_for_a_reader_who_can_follow_it(gm, player, ash, book):
    sheet.edit(Intent(gm), character_id=ash, key="stat-intellect", value=4)
    with pytest.raises(Refusal, match="Intellect ≥ 5"):
        perks.read(Intent(player), character_id=ash, item_id=book)


def test_nobody_reads_in_a_fight(gm, player, ash, book):
    join(gm, ash, faces=(6, 1), foes=1)
    with pytest.raises(Refusal, match="no time"):
        perks.read(Intent(player), character_id=ash, item_id=book)


def test_an_unknown_skill_takes_no_points_and_keeps_its_value(gm, player, ash, client_of):
    url = reverse("zone-unknown-skills", args=[gm.campaign.slug, ash])
    sheet.edit(Intent(gm), character_id=ash, key="skill-medicine", value=61)
    assert client_of(player).post(url, {"unknown": "medicine"}).status_code == 404
    with undoes_whole(gm):
        client_of(gm).post(url, {"unknown": "medicine"})
    assert "medicine" not in zone_figure(player, ash).body.skills
    with pytest.raises(Refusal, match="not yet known"):
        take(player, ash)
    client_of(gm).post(url, {})
    assert zone_figure(player, ash).body.skills["medicine"] == 61


def test_reputation_falls_in_a_band_that_the_sheet_shows(gm, player, ash, client_of):
    ZoneReputation.objects.all().delete()
    assert band_of(0) is None
    for name, lowest in (("Shunned", -50), ("Nobody", -9), ("Welcome", 10)):
        ZoneReputationFactory(name_en=name, lowest=lowest)
    bands = [str(band_of(value)) for value in (-999, -10, -9, 9, 10)]
    assert bands == ["Shunned", "Shunned", "Nobody", "Nobody", "Welcome"]
    give(gm, ash, reputation=10)
    assert "Welcome" in client_of(player).get(reverse("sheet", args=[gm.campaign.slug, ash])).text
