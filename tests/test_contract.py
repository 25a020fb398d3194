"""What the shared code relies on, asked of every game in the registry."""

import json
import subprocess
import sys

import pytest
from django.contrib.staticfiles import finders
from django.urls import reverse

from archives import game as archives_game
from campaigns import game as campaigns_game
from campaigns.actions.founding import found_campaign
from campaigns.actions.time import pass_time
from campaigns.engine import Intent
from campaigns.games import Games
from campaigns.models import User
from campaigns.selectors.journal_filters import fight_kinds
from characters import game as characters
from characters import game as characters_game
from characters.actions import health, items, roster
from characters.api.game import SheetApi
from characters.selectors import figures, kept_figure, known_to
from chat.game import ChatGame
from chat.playing import games as chat_games
from combat import game as combat_game
from combat.actions import line_up, turns
from combat.api.game import AttackApi
from combat.order import Order
from config import api
from demo.demos import DEMOS
from demo.game import DemoGame
from inventory import game as inventory_game
from inventory.models.catalogue import catalogue_of, catalogue_tables
from inventory.selectors import catalogue_for, rules_for
from rules.dice import RandomDice
from rules.games import GAMES
from scenes import game as scenes_game
from story.sessions import game as sessions_game
from tests.helpers import undoes_whole
from tests.moves.actions import ACTIONS
from tests.servers import ROOT
from world import game as world_game

PARTS = {
    campaigns_game.CampaignsGame: campaigns_game.GAMES,
    inventory_game.InventoryGame: inventory_game.GAMES,
    characters_game.CharactersGame: characters_game.GAMES,
    scenes_game.ScenesGame: scenes_game.GAMES,
    combat_game.CombatGame: combat_game.GAMES,
    world_game.WorldGame: world_game.GAMES,
    sessions_game.SessionsGame: sessions_game.GAMES,
    archives_game.ArchivesGame: archives_game.GAMES,
    DemoGame: DEMOS,
    SheetApi: api.SHEETS,
    ChatGame: chat_games.GAMES,
    AttackApi: api.combat.ATTACKS,
}
START = """
import json, os, sys, django
os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
django.setup()
from campaigns.engine.perform import KINDS
print(json.dumps([[kind.name for kind in KINDS], list(sys.modules)]))
"""
SHARED_SETTINGS = {"gm_approves", "trader_pays_percent", "charm_price_percent", "attitude_price_percent"}
RUSSIAN = {"Accept-Language": "ru"}


@pytest.fixture(params=GAMES)
def campaign(db, request):
    return found_campaign(gm=User.objects.create_user("keeper"), name="Test", system=request.param)


@pytest.mark.parametrize("base", PARTS)
def test_every_app_has_a_part_for_every_game(base):
    assert [part.system for part in PARTS[base]] == list(GAMES)
    assert all(isinstance(part, base) for part in PARTS[base])


@pytest.mark.parametrize("base", PARTS)
def test_an_incomplete_part_cannot_be_registered_and_the_error_names_what_it_lacks(base):
    third = type("Third", (base,), {"system": "third"})
    with pytest.raises(TypeError) as error:
        Games().add(third())
    lacking = base.__abstractmethods__ - {"system"}
    assert lacking and all(name in str(error.value) for name in lacking)


def test_a_game_that_an_app_does_not_know_is_named():
    with pytest.raises(LookupError, match="'third' is not registered"):
        characters_game.GAMES["third"]


@pytest.mark.parametrize("system", GAMES)
def test_every_catalogue_table_in_its_folders_names_it(system):
    in_its_folders = {table for table in catalogue_tables() if system in table.__module__.split(".")}
    assert set(catalogue_of(system)) == in_its_folders


def test_the_journals_filter_knows_every_action_of_a_fight():
    in_combat = {kind for kind, run in ACTIONS.items() if run.__module__.startswith("combat.")}
    assert in_combat <= set(fight_kinds())
    assert not {"zone.check", "horror.check"} & set(fight_kinds())


def test_a_start_registers_every_action_and_leaves_the_api_and_spreadsheets_unloaded():
    """One that is missing here needs a line in config/actions.py."""
    started = subprocess.run(
        [sys.executable, "-c", START], cwd=ROOT, capture_output=True, text=True, check=True
    )
    kinds, modules = map(set, json.loads(started.stdout))
    assert kinds == set(ACTIONS)
    assert not modules & {"ninja", "openpyxl", "demo.demos", "telegram", "httpx"}


@pytest.mark.parametrize("system", GAMES)
def test_it_has_the_shared_settings_and_a_map(system):
    assert set(vars(GAMES[system].settings({}))) >= SHARED_SETTINGS
    assert finders.find(f"maps/{system}.svg")


def bring_in(gm, most=None):
    bestiary = combat_game.game_of(gm).bestiary.objects.all()[:most]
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
        figure = Order.whole(gm.campaign).current(for_gm=True).figure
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
    assert {name for topic in campaigns_game.topics(campaign.system) for name in topic.calculators} <= names


def test_another_games_routes_do_not_exist(campaign, gm, client_of):
    for system in GAMES.keys() - {campaign.system}:
        assert (
            client_of(gm).post(reverse(f"{system}-new", args=[campaign.slug]), {"name": "X"}).status_code
            == 404
        )
    assert not known_to(gm).exists()
