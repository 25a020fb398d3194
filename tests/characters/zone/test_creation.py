import pytest
from django.http import Http404
from django.urls import reverse

from campaigns.engine import Intent, Refusal
from characters.actions import health, roster
from characters.selectors import known_to
from characters.zone.actions import creation, shop
from characters.zone.selectors import zone_figure
from tests.factories import ZoneTraitFactory
from tests.helpers import rolling, told, undoes_whole
from tests.zone import item_of, stock

STATS = (7, 10, 1, 8, 5, 4, 10, 9)  # СЛ, ЛВ, ВН, ОБ, ИН, ВП, МС, УР


@pytest.fixture
def rolled(player):
    pk = creation.begin(Intent(player), name="Ash").value
    creation.describe(Intent(player), character_id=pk, step=2, values={"callsign": "Owl"})
    creation.roll_stats(rolling(player, *STATS), character_id=pk)
    return pk


@pytest.fixture
def skilled(player, rolled):
    creation.choose_focus(Intent(player), character_id=rolled, focus=["heavy_weapons", "repair"])
    return rolled


@pytest.fixture
def shopping(player, skilled):
    """With 50 gear points and 2000 in money."""
    creation.choose_traits(Intent(player), character_id=skilled, keys=[])
    creation.roll_budget(rolling(player, 2), character_id=skilled)
    stock("t-pistol", gear_points=30)
    stock("t-rounds", gear_points=5)
    return skilled


def budget(viewer, pk):
    figure = zone_figure(viewer, pk)
    return figure.character.zone_draft.gear_points, figure.sheet.cash


def test_stats_give_skills_health_and_build(player, skilled):
    figure = zone_figure(player, skilled)
    skills = figure.sheet.skills
    assert (len(skills), skills["heavy_weapons"], skills["repair"], skills["crafting"]) == (19, 18, 16, 22)
    assert (figure.health, figure.vitals.mental) == (110, 90)
    assert (figure.details["height"], figure.details["weight"]) == ("176", "85")


def test_the_rolls_are_recorded_and_resistance_only_for_the_gm(gm, player, rolled):
    assert "STR 7, AGI 10, END 1, CHA 8, INT 5, PER 4, MEN 10\n" in told(player)
    assert "Radiation resistance: 9" in told(gm)
    assert "resistance" not in told(player)


def test_sending_a_roll_again_never_rerolls(player, shopping, client_of):
    for step in (3, 6):
        response = client_of(player).post(reverse("zone-creation-step", args=["test", shopping, step]))
        assert response.status_code in (409, 422)
    assert tuple(zone_figure(player, shopping).sheet.stats[s] for s in ("strength", "agility")) == (7, 10)
    assert budget(player, shopping) == (50, 2000)


def test_a_draft_reopens_where_it_was_left_and_steps_cannot_be_skipped(player, rolled, client_of):
    response = client_of(player).get(reverse("sheet", args=["test", rolled]), follow=True)
    assert response.context["step"] == 4
    with pytest.raises(Refusal, match="earlier steps"):
        creation.roll_budget(rolling(player, 6), character_id=rolled)


@pytest.mark.parametrize("focus", [[], ["repair"], ["repair", "repair"], ["repair", "cooking", "stealth"]])
def test_there_are_exactly_two_focus_skills(player, rolled, client_of, focus):
    response = client_of(player).post(
        reverse("zone-creation-step", args=["test", rolled, 4]), {"focus": focus}
    )
    assert response.context["form"].errors == {"focus": ["Choose exactly two focus skills."]}


def test_traits_number_at_most_two_and_need_their_stats(gm, player, skilled):
    for key, needs in (("a", {}), ("b", {"stat.strength": 7}), ("c", {"stat.endurance": 2})):
        ZoneTraitFactory(key=key, at_least=needs, modifiers={"max_health": 5})
    for keys, cause in ((["a", "b", "c"], "at most two"), (["c"], "Endurance ≥ 2")):
        with pytest.raises(Refusal, match=cause):
            creation.choose_traits(Intent(player), character_id=skilled, keys=keys)
    creation.choose_traits(Intent(player), character_id=skilled, keys=["a", "b"])
    assert zone_figure(player, skilled).health == 120


def test_the_shop_keeps_its_budget(gm, player, shopping):
    with undoes_whole(gm):
        shop.buy(Intent(player), character_id=shopping, key="t-pistol")
    with pytest.raises(Refusal, match="short: 10"):
        shop.buy(Intent(player), character_id=shopping, key="t-pistol")
    shop.put_back(Intent(player), character_id=shopping, item_id=item_of(gm, shopping, "t-pistol").pk)
    assert (budget(player, shopping), zone_figure(gm, shopping).items) == ((50, 2000), [])


def test_an_item_without_gear_points_is_not_for_sale(player, shopping):
    stock("t-rifle")
    with pytest.raises(Http404):
        shop.buy(Intent(player), character_id=shopping, key="t-rifle")


def test_money_and_gear_points_exchange_both_ways_at_a_hundred(player, shopping):
    shop.exchange(Intent(player), character_id=shopping, points=20)
    assert budget(player, shopping) == (70, 0)
    shop.exchange(Intent(player), character_id=shopping, points=-70)
    assert budget(player, shopping) == (0, 7000)
    for points in (-1, 71):
        with pytest.raises(Refusal):
            shop.exchange(Intent(player), character_id=shopping, points=points)


def test_a_submitted_character_is_armed_and_plays_only_once_approved(gm, player, teammate, shopping):
    for key in ("t-pistol", "t-rounds"):
        shop.buy(Intent(player), character_id=shopping, key=key)
    creation.submit(Intent(player), character_id=shopping, values={"location": "Ford"})
    pistol = item_of(gm, shopping, "t-pistol")
    assert (pistol.place, pistol.state["rounds"], budget(gm, shopping)) == ("wielded", 8, (0, 3500))
    with pytest.raises(Refusal, match="not approved"):
        health.change_health(Intent(player), character_id=shopping, value=-1)
    with pytest.raises(Http404):
        roster.approve(Intent(player), character_id=shopping)
    assert not known_to(teammate).exists()
    roster.approve(Intent(gm), character_id=shopping)
    assert known_to(teammate).exists()


def test_a_draft_sent_back_returns_even_loaded_rounds_at_full_price(gm, player, shopping):
    for key in ("t-pistol", "t-rounds"):
        shop.buy(Intent(player), character_id=shopping, key=key)
    creation.submit(Intent(player), character_id=shopping, values={})
    roster.send_back(Intent(gm), character_id=shopping)
    for key in ("t-pistol", "t-rounds"):
        shop.put_back(Intent(player), character_id=shopping, item_id=item_of(gm, shopping, key).pk)
    assert (budget(gm, shopping), zone_figure(gm, shopping).items) == ((35, 3500), [])


def test_with_nowhere_to_start_on_the_map_the_location_may_stay_blank(gm, player, shopping, client_of):
    last_step = reverse("zone-creation-step", args=[gm.campaign.slug, shopping, 7])
    client_of(player).post(last_step, {"organisation": "neutral"})
    assert zone_figure(gm, shopping).character.status == "submitted"
