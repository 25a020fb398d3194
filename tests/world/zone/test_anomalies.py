"""Meeting an anomaly. Stalkers have 150 health and pass a normal check on 4 or more."""

import re

import pytest
from django.urls import reverse

from campaigns.actions.undo import amend
from campaigns.engine import Intent
from characters.zone.actions.hazards import damage
from characters.zone.selectors import zone_figure
from tests.factories import ZoneAnomalyFactory
from tests.hazards import affect, vitals
from tests.helpers import rolling, told, undoes_whole
from tests.zone import item_of, stalker, stock
from world.zone.anomalies import meet

FROST = {"name_en": "Frost", "harm": "cold", "effects": [{"name_en": "Chilled", "seconds": 60}]}


@pytest.fixture
def party(gm, player):
    return [stalker(gm, player, name) for name in ("Ash", "Birch", "Cedar")]


def test_one_notices_one_escapes_and_one_is_hurt_through_the_matching_protection(gm, player, party):
    affect(gm, party[2], **{"protection.thermal": 25})
    dice = rolling(gm, 2, 4, 1, 4, 1, 1, 3)
    with undoes_whole(gm):
        entry = meet(dice, character_ids=party, anomaly=FROST, notice=True, escape=True).entry
    assert [vitals(gm, pk)[0] for pk in party] == [150, 150, 60]
    assert "80 × 1.5 × (100 − 25)% = 90" in told(player, entry)
    assert ["Chilled" in map(str, zone_figure(gm, pk).conditions) for pk in party] == [False, False, True]


def test_a_heavy_wound_may_bleed(gm, party):
    young = {**FROST, "category": "young"}
    meet(rolling(gm, 5, 1, 2, 3, 4), character_ids=party[:1], anomaly=young, notice=False, escape=False)
    figure = zone_figure(gm, party[0])
    assert (figure.health, [(row.per_turn, row.turns) for row in figure.bleedings]) == (50, [(3, 4)])


def test_an_always_lethal_one_ignores_armour_and_the_death_waits_at_the_table(gm, party, client_of):
    affect(gm, party[0], **{"protection.thermal": 100})
    lethal = {**FROST, "always_lethal": True}
    meet(rolling(gm), character_ids=party[:1], anomaly=lethal, notice=False, escape=False)
    assert zone_figure(gm, party[0]).is_dying
    table = client_of(gm).get(gm.campaign.get_absolute_url()).text
    assert reverse("confirm-death", args=[gm.campaign.slug, party[0]]) in table


def test_amending_the_category_changes_it_for_all_and_keeps_their_dice(gm, party):
    entry = meet(
        rolling(gm, 2, 1, 3), character_ids=party[:2], anomaly=FROST, notice=False, escape=False
    ).entry
    amend(Intent(gm), entry_id=entry.pk, values={entry.slots[0]["key"]: 1})
    assert [vitals(gm, pk)[0] for pk in party[:2]] == [100, 75]


@pytest.mark.parametrize(
    ("answers", "chance"),
    [
        ({}, "58%"),  # of 36: young 1, ordinary 2 + 2, strong 4, deadly 6, phenomenal 6
        ({"category": "strong"}, "67%"),
        ({"category": "lethal", "notice": "on", "escape": "on"}, "25%"),
    ],
)
def test_the_chance_to_die_counts_the_category_the_wound_and_the_checks(
    gm, party, client_of, answers, chance
):
    ZoneAnomalyFactory(key="t-frost", name_en="Frost", harm="cold")
    query = {"odds": 1, "character_ids": party[0], "anomaly": "t-frost", "difficulty": "normal", **answers}
    page = client_of(gm, htmx=True).get(reverse("zone-anomaly", args=[gm.campaign.slug]), query).text
    assert re.findall(r">(\d+%)</td>", page) == [chance]


def test_anomalies_and_falls_wear_only_the_armour_that_protects_from_them(gm):
    stock("coat", kind="armour", protection_thermal=50, resource=5)
    stock("hat", kind="armour", worn_on="head", protection_impact=10, resource=5)
    ash = stalker(gm, carrying=["coat", "hat"])

    def left():
        return [zone_figure(gm, ash).mechanisms(item_of(gm, ash, key))[0].left for key in ("coat", "hat")]

    with undoes_whole(gm):
        meet(rolling(gm, 1, 1), character_ids=[ash], anomaly=FROST, notice=False, escape=False)
    assert left() == [4, 5]
    damage(Intent(gm), character_ids=[ash], amount=10, kind="impact", roll_severity=False)
    assert left() == [4, 4]


def test_a_name_with_quotes_of_its_own_is_quoted_once(gm, party):
    quoted = {**FROST, "name_en": "«Frost»", "always_lethal": True}
    meet(rolling(gm), character_ids=party[:1], anomaly=quoted, notice=False, escape=False)
    assert "Anomaly “Frost”:" in told(gm)
