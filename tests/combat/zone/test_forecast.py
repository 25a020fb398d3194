"""Forecasts of Zone fights, and the panel that shows them."""

import pickle
from dataclasses import replace
from fractions import Fraction
from functools import cache
from threading import BoundedSemaphore

import pytest
from django.urls import reverse

from campaigns.models import Entry
from characters.zone.models import ZoneCreature
from combat.forecast import process
from combat.forecast.entrants import creature_entrant, in_the_fight
from rules.dice import Faces
from rules.forecast import forecast
from tests.factories import ZoneCreatureFactory
from tests.helpers import game_state, rolling
from tests.zone import THUG, end_turn, join, stalker, strike

ARMED = ("t-pistol", "t-rounds")
DUMMY = {"name_ru": "Dummy", "health": 100_000}


def entrants(gm):
    return [entrant for _, entrant in in_the_fight(gm)]


@pytest.fixture
def ask(gm, client_of):
    ZoneCreature.objects.all().delete()
    ZoneCreatureFactory(key="t-thug", **THUG)
    address = reverse("forecast", args=[gm.campaign.slug])
    return lambda **data: client_of(gm).post(address, {"count": 1, **data}).content.decode()


def test_a_duel_comes_out_as_its_exact_odds(gm):
    """Each has 40 health and deals 20: a heavy or critical wound (2 in 6) kills, and so do any two."""
    hit, kills = {"Ace": Fraction(4, 6), "Bo": Fraction(3, 6)}, Fraction(2, 6)

    @cache
    def ace_wins(ace_hurt, bo_hurt):
        """From the start of a round, which repeats if both miss."""

        def after_bo_hits(bo_hurt):
            return 0 if ace_hurt else (1 - kills) * ace_wins(True, bo_hurt)

        wounded = (
            0 if bo_hurt else hit["Bo"] * after_bo_hits(True) + (1 - hit["Bo"]) * ace_wins(ace_hurt, True)
        )
        ace_hits = 1 if bo_hurt else kills + (1 - kills) * wounded
        decided = hit["Ace"] * ace_hits + (1 - hit["Ace"]) * hit["Bo"] * after_bo_hits(bo_hurt)
        return decided / (1 - (1 - hit["Ace"]) * (1 - hit["Bo"]))

    bo = {**THUG, "health": 40}
    ace, bo = creature_entrant(gm, {**bo, "skill_level": 80}), creature_entrant(gm, bo)
    result = forecast([replace(ace, side=0, initiative=2), replace(bo, initiative=1)], 10_000)
    assert result.wins.value == pytest.approx(ace_wins(False, False), abs=0.015)
    assert result.fates[0].dies.value == pytest.approx(1 - ace_wins(False, False), abs=0.015)


def test_a_fighter_spends_only_the_rounds_that_are_left(gm, player):
    ash = stalker(gm, player, carrying=ARMED)
    [dummy] = join(gm, ash, faces=(6, 1), foes=1, creature={**DUMMY, "attack_damage": 1})
    strike(rolling(gm, 1), ash, dummy, "t-pistol")
    assert forecast(entrants(gm), 20).fates[0].ammunition.value == 9


def test_reloading_takes_a_turn(gm, player):
    join(gm, stalker(gm, player, carrying=ARMED), faces=(6, 1), foes=1)
    ash, thug = (entrant.snapshot.fighter() for entrant in entrants(gm))
    spent = []
    for _ in range(10):
        ash.act(thug, Faces(1))
        spent.append(ash.ammunition_spent)
    assert spent == [1, 2, 3, 4, 5, 6, 7, 8, 8, 9]


def test_a_fight_is_taken_up_with_its_turn_health_and_bleeding(gm, player):
    ash = stalker(gm, player)
    [thug] = join(gm, ash, faces=(1, 6), foes=1)
    strike(rolling(gm, 6, 4, 5, 1, 1, 3, 2), thug, ash)  # a heavy wound, bleeding 3 for 2 turns
    end_turn(gm)
    first, second = entrants(gm)
    assert (first.side, first.has_acted, second.has_acted) == (1, True, False)
    fighter = second.snapshot.fighter()
    for _ in range(3):
        fighter.end_turn()
    assert fighter.health == 150 - 40 - 6
    assert b"django" not in pickle.dumps([first, second])


def test_a_forecast_changes_nothing(gm, player, ask):
    ash = stalker(gm, player, name="<Ash>", carrying=ARMED)
    before = game_state(), Entry.objects.count()
    page = ask(characters=[ash], creature="t-thug", count=2)
    assert all(text in page for text in ("Chance to win", "&lt;Ash&gt;", "Ammunition spent", "±"))
    assert (game_state(), Entry.objects.count()) == before


def test_a_suggestion_fills_in_the_dialog(gm, player, ask):
    page = ask(characters=[stalker(gm, player, carrying=ARMED)], goal="deadly")
    assert 'value="t-thug" selected' in page
    assert page.count("hx-swap-oob") == 2


def test_what_cannot_be_forecast_says_why(gm, player, ask, monkeypatch):
    ash = stalker(gm, player)
    assert "Choose the characters" in ask(creature="t-thug")
    assert "no foes yet" in ask(characters=[ash])
    assert "at most 30" in ask(characters=[ash], creature="t-thug", count=30)
    assert "How many:" in ask(characters=[ash], count="many")
    thugs = join(gm, ash, faces=(6, 1), foes=1)
    assert "no foes yet" in ask(without=thugs)
    monkeypatch.setattr(process, "KILLED_AFTER", 0)
    assert "could not finish" in ask()
    monkeypatch.setattr(process, "places", BoundedSemaphore(0))
    assert "busy" in ask()


def test_only_the_gm_has_a_forecast(player, client_of):
    address = reverse("forecast", args=[player.campaign.slug])
    assert client_of(player).get(address).status_code == client_of(player).post(address).status_code == 404
