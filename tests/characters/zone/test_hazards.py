"""Damage, radiation, the mind and effects. Stalkers have 150 health, 50 mental energy and resistance 5."""

import re

import pytest
from django.urls import reverse

from campaigns.engine import Intent, Refusal
from characters.actions import sheet
from characters.zone.actions import aid, hazards, mind, radiation
from characters.zone.selectors import zone_figure
from tests.factories import ZoneEffectFactory, ZoneMutationFactory
from tests.hazards import affect, set_vitals, vitals
from tests.helpers import rolling, told, undoes_whole
from tests.zone import item_of, join, stalker, stock, strike


@pytest.fixture
def ash(gm, player):
    return stalker(gm, player)


@pytest.fixture
def page(gm, client_of):
    def get(route, *args, who=gm, **query):
        return client_of(who, htmx=True).get(reverse(route, args=[gm.campaign.slug, *args]), query).text

    return get


def test_a_fall_wounds_each_through_their_own_protection(gm, ash):
    birch = stalker(gm, name="Birch")
    affect(gm, birch, **{"protection.impact": 20})
    with undoes_whole(gm):
        entry = hazards.damage(rolling(gm, 1, 3), character_ids=[ash, birch], amount=30, kind="impact").entry
    assert (vitals(gm, ash)[0], vitals(gm, birch)[0]) == (120, 114)
    assert "30 × 1.5 × (100 − 20)% = 36" in told(gm, entry)


def test_damage_without_severity_rolls_nothing(gm, ash):
    hazards.damage(rolling(gm), character_ids=[ash], amount=30, roll_severity=False)
    assert vitals(gm, ash)[0] == 120


def test_a_hazard_to_a_hidden_foe_tells_the_players_nothing(gm, player, ash):
    [foe] = join(gm, ash, faces=[3, 3], foes=1, hidden=True)
    entry = radiation.hot_spot(Intent(gm), character_ids=[foe], amount=900).entry
    assert told(player, entry) == ""


def test_a_hot_spot_sickens_holds_health_and_reveals_resistance_to_its_player(
    gm, player, teammate, ash, page
):
    with undoes_whole(gm):
        entry = radiation.hot_spot(Intent(gm), character_ids=[ash], amount=250).entry
    assert vitals(gm, ash) == (130, 50, 212)
    assert "reveals Radiation resistance 5" in told(player, entry)
    assert "250 × (100 − 15)% → 212" in told(player, entry)
    assert "resistance" not in told(teammate, entry)
    assert "Maximum health −20 · Strength −1 · Endurance −1" in page("sheet", ash, who=player)
    assert "from 200 to 299" in page("working", ash, "radiation", who=player)


def test_typing_radiation_sickens_too_but_only_the_gm_reveals_resistance(gm, player, ash, page):
    entry = sheet.edit(Intent(player), character_id=ash, key="radiation", value=100).entry
    assert "radiation sickness" in told(player, entry)
    assert (vitals(gm, ash)[0], zone_figure(gm, ash).resistance_hidden) == (140, True)
    assert "Radiation resistance" not in page("working", ash, "radiation", who=player)
    set_vitals(gm, ash, radiation=101)
    assert not zone_figure(gm, ash).resistance_hidden


def test_d20s_give_an_emitters_unknowns_and_absorbers_lower_the_dose(gm):
    stock("t-sponge", kind="misc", absorbs=2)
    birch = stalker(gm, carrying=["t-sponge"])
    radiation.emitter(rolling(gm, 12, 10), character_ids=[birch])
    assert vitals(gm, birch)[2] == 85


def test_an_items_emission_is_kept_between_exposures(gm):
    stock("t-stone", kind="misc", emission_unknown=True)
    birch = stalker(gm, carrying=["t-stone"])
    stone = item_of(gm, birch, "t-stone").pk
    radiation.emitter(rolling(gm, 10, 2), character_ids=[birch], item_id=stone)
    radiation.emitter(rolling(gm, 4), character_ids=[birch], item_id=stone)
    assert vitals(gm, birch)[2] == 17 + 34


def test_at_500_the_gm_alone_is_asked_and_a_mutation_spends_the_dose(gm, player, ash, page):
    ZoneMutationFactory(key="t-hide", name_en="Thick hide", modifiers={"max_health": 7})
    radiation.hot_spot(Intent(gm), character_ids=[ash], amount=600)
    offer = reverse("zone-mutate", args=[gm.campaign.slug, ash])
    assert offer in page("table") and offer in page("sheet", ash)
    assert offer not in page("table", who=player) + page("sheet", ash, who=player)
    with undoes_whole(gm):
        radiation.mutate(Intent(gm), character_id=ash, key="t-hide")
    assert (vitals(gm, ash)[2], zone_figure(gm, ash).max_health) == (250, 137)
    assert offer not in page("table")
    with pytest.raises(Refusal, match="no such mutation"):
        radiation.mutate(Intent(gm), character_id=ash, key="t-hide")


@pytest.mark.parametrize(
    ("faces", "difficulty", "left"), [((), "", 26), ((3,), "normal", 26), ((4,), "normal", 38)]
)
def test_a_mental_attack_meets_protection_and_a_check_halves_it(gm, ash, faces, difficulty, left):
    affect(gm, ash, **{"protection.mental": 20})
    with undoes_whole(gm):
        mind.mental_attack(rolling(gm, *faces), character_ids=[ash], amount=30, difficulty=difficulty)
    assert vitals(gm, ash) == (150, left, 0)


def test_at_no_energy_the_gm_chooses_and_one_who_faints_cannot_act(gm, player, ash, page):
    mind.mental_attack(Intent(gm), character_ids=[ash], amount=99)
    assert "no mental energy" in page("table")
    with undoes_whole(gm):
        mind.choose_outcome(Intent(gm), character_id=ash, outcome="faints")
    with pytest.raises(Refusal, match="cannot act: Blackout"):
        mind.use_power(Intent(player), character_id=ash, amount=1)
    with pytest.raises(Refusal, match="still has mental energy"):
        mind.choose_outcome(Intent(gm), character_id=ash, outcome="dies")


def test_a_player_spends_no_more_mental_energy_than_they_have(gm, player, ash):
    with undoes_whole(gm):
        mind.use_power(Intent(player), character_id=ash, amount=30)
    with pytest.raises(Refusal, match="only 20"):
        mind.use_power(Intent(player), character_id=ash, amount=21)


def test_a_medicine_lifts_sickness_before_it_heals(gm, player):
    stock("t-cure", kind="medicine", heals=30, removes_radiation=150, restores_mental=10)
    birch = stalker(gm, player, carrying=["t-cure"])
    set_vitals(gm, birch, radiation=120, mental=45)
    with undoes_whole(gm):
        aid.treat(Intent(player), character_id=birch, item_id=item_of(gm, birch, "t-cure").pk)
    assert vitals(gm, birch) == (150, 50, 0)


def test_a_wound_offers_the_effects_of_its_location_and_forces_none(gm, player, ash, page, client_of):
    limp, blind = (
        ZoneEffectFactory(name_en=place, locations=[place], modifiers={"speed": -1})
        for place in ("left_leg", "eyes")
    )
    [foe] = join(gm, ash, faces=[1, 6], foes=1)
    strike(rolling(gm, 6, 1, 1), foe, ash)
    offered, other = (
        reverse("zone-listed-effect", args=[gm.campaign.slug, ash, e.key]) for e in (limp, blind)
    )
    assert offered in page("table") and offered in page("sheet", ash)
    assert other not in page("table") and offered not in page("table", who=player)
    assert zone_figure(gm, ash).body.speed().total == 4
    with undoes_whole(gm):
        client_of(gm, htmx=True).post(offered)
    assert zone_figure(gm, ash).body.speed().total == 3
    assert offered not in page("table")


def test_the_gm_puts_an_effect_of_their_own_on_several_for_some_rounds(gm, ash, client_of):
    both = [ash, stalker(gm, name="Birch")]
    answers = {"character_ids": both, "name": "Smoke", "target": "accuracy", "by": -2, "length": 3, "unit": 6}
    with undoes_whole(gm):
        client_of(gm, htmx=True).post(reverse("zone-effect", args=[gm.campaign.slug]), answers)
    for pk in both:
        [effect] = zone_figure(gm, pk).conditions
        assert (effect.modifiers, effect.expires - gm.campaign.clock.seconds) == ({"accuracy": -2}, 18)


@pytest.mark.parametrize(
    ("route", "answers", "chance"),
    [
        ("zone-damage", {"amount": 75, "roll_severity": "on"}, "33%"),  # heavy or critical
        ("zone-damage", {"amount": 75, "roll_severity": "on", "ceiling": "medium"}, "0%"),
        ("zone-hot-spot", {"amount": 588}, "0%"),  # 499.8
        ("zone-hot-spot", {"amount": 589}, "100%"),
        ("zone-emitter", {"emission": 40}, "30%"),  # 15 periods or more
        ("zone-mental-attack", {"amount": 60, "difficulty": "normal"}, "50%"),
    ],
)
def test_the_odds_are_shown_before_a_hazard_is_applied(ash, page, route, answers, chance):
    assert re.findall(r">(\d+%)</td>", page(route, odds=1, character_ids=ash, **answers)) == [chance]


@pytest.mark.parametrize("route", ["damage", "hot-spot", "emitter", "mental-attack", "effect", "anomaly"])
def test_bad_answers_come_back_as_errors(gm, ash, client_of, route):
    answers = {"character_ids": ["\0", "nobody"], "amount": 10**30, "effect": 10**30, "item": "\0"}
    response = client_of(gm, htmx=True).post(reverse(f"zone-{route}", args=[gm.campaign.slug]), answers)
    assert (response.status_code, "errorlist" in response.text) == (422, True)
