"""What the shared code relies on, asked of every game in the registry."""

import pytest
from django.contrib.staticfiles import finders
from django.urls import reverse

from campaigns.actions.founding import found_campaign
from campaigns.actions.time import pass_time
from campaigns.engine import Intent
from campaigns.game import topics
from campaigns.models import User
from characters import game as characters
from characters.actions import health, items, roster
from characters.selectors import figures, kept_figure, known_to
from combat.actions import line_up, turns
from combat.game import game_of
from combat.order import Order
from inventory.selectors import catalogue_for, rules_for
from rules.dice import RandomDice
from rules.games import GAMES
from tests.helpers import undoes_whole

SHARED_SETTINGS = {"gm_approves", "trader_pays_percent", "charm_price_percent", "attitude_price_percent"}
RUSSIAN = {"Accept-Language": "ru"}


@pytest.fixture(params=GAMES)
def campaign(db, request):
    return found_campaign(gm=User.objects.create_user("keeper"), name="Test", system=request.param)


@pytest.mark.parametrize("system", GAMES)
def test_it_has_the_shared_settings_and_a_map(system):
    assert set(vars(GAMES[system].settings({}))) >= SHARED_SETTINGS
    assert finders.find(f"maps/{system}.svg")


def bring_in(gm, most=None):
    bestiary = game_of(gm).bestiary.objects.all()[:most]
    line_up.join(Intent(gm, dice=RandomDice(1)), character_ids=[], creatures=[row.spec() for row in bestiary])
    return figures(gm, known_to(gm))


def test_every_creature_enters_whole_with_a_sheet_and_workings(campaign, gm, client_of):
    client, present = client_of(gm), bring_in(gm)
    assert len(present) >= 12
    for figure in present:
        assert figure.health == figure.max_health > 0
        assert (
            client.get(reverse("sheet", args=[campaign.slug, figure.pk]), headers=RUSSIAN).status_code == 200
        )
    for key in characters.game_of(gm).workings(gm, present[0]):
        assert client.get(reverse("working", args=[campaign.slug, present[0].pk, key])).status_code == 200


def test_every_catalogue_row_is_valid_named_twice_and_summed_up(campaign, gm):
    rows = list(catalogue_for(gm))
    assert len(rows) >= 40
    for row in rows:
        row.full_clean()
        assert row.name_ru and row.name_en
        assert all(isinstance(fact, str) for fact in rules_for(campaign.system).summary(row.spec()))


def test_a_life_from_the_first_turn_to_death_undoes_whole(gm):
    with undoes_whole(gm):
        bring_in(gm, 2)
        figure = Order.of(gm).current(for_gm=True).figure
        items.add_item(Intent(gm), character_id=figure.pk, key=catalogue_for(gm)[0].key, quantity=1)
        turns.end_turn(Intent(gm), character_id=figure.pk, round=1)
        line_up.end_fight(Intent(gm))
        pass_time(Intent(gm, dice=RandomDice(1)), seconds=3600, sleep=True)
        for value, dying in ((figure.death_at + 1, False), (figure.death_at, True)):
            health.change_health(Intent(gm), character_id=figure.pk, value=value, relative=False)
            assert kept_figure(gm, figure.pk).is_dying is dying
        roster.confirm_death(Intent(gm), character_id=figure.pk)


def test_its_pages_and_calculators_open(campaign, gm, client_of):
    client, names = client_of(gm), {calculator.name for calculator in GAMES[campaign.system].calculators}
    for route in (
        "table",
        "characters",
        "rules",
        "pass-time",
        "join-by-numbers",
        "map",
        f"{campaign.system}-new",
    ):
        assert client.get(reverse(route, args=[campaign.slug]), headers=RUSSIAN).status_code == 200
    for name in names:
        assert client.get(reverse("calculators", args=[campaign.slug]), {"calc": name}).status_code == 200
    assert {name for topic in topics(campaign.system) for name in topic.calculators} <= names


def test_another_games_routes_do_not_exist(campaign, gm, client_of):
    for system in GAMES.keys() - {campaign.system}:
        assert (
            client_of(gm).post(reverse(f"{system}-new", args=[campaign.slug]), {"name": "X"}).status_code
            == 404
        )
    assert not known_to(gm).exists()
