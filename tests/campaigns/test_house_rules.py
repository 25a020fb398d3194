from dataclasses import fields

import pytest
from django.http import Http404
from django.urls import reverse
from django.utils.html import strip_tags

from campaigns.actions.house_rules import change_rule
from campaigns.engine import Intent, Refusal
from campaigns.game import adjustable_rules, topics
from campaigns.models import HouseRules
from rules.games import GAMES
from tests.helpers import told, undoes_whole


def page(client, campaign):
    response = client.get(reverse("rules", args=[campaign.slug]), headers={"Accept-Language": "en"})
    return " ".join(strip_tags(response.text.replace("><", "> <")).split())


def send(client, campaign, **data):
    return client.post(reverse("change_rule", args=[campaign.slug]), data, headers={"Accept-Language": "en"})


def stored(campaign):
    return HouseRules.objects.get(campaign=campaign).values


@pytest.mark.parametrize("system", GAMES)
def test_every_setting_is_on_the_page_once(system):
    offered = [option.name for rule in adjustable_rules(system).values() for option in rule.options]
    assert sorted(offered) == sorted(field.name for field in fields(GAMES[system].settings_class))


@pytest.mark.parametrize("end", [0, -1])
def test_the_tables_can_be_drawn_at_either_end_of_every_range(end):
    options = [option for rule in adjustable_rules("zone").values() for option in rule.options]
    values = {option.name: option.span[end] for option in options if option.span}
    values |= {option.name: option.choices[end][0] for option in options if option.choices}
    for draw in (draw for topic in topics("zone") for draw in topic.tables):
        table = draw(GAMES["zone"].settings(values))
        assert {len(row) for row in table.rows} == {len(table.head)}


def test_everyone_reads_the_rules_and_the_books_tables(campaign, spectator, client_of):
    text = page(client_of(spectator), campaign)
    assert "Book Radiation does not wound" in text
    assert "Our ruling The bands replace each other" in text
    assert "2–3 Ordinary 80" in text
    assert "2, 4, 6, 8 Enemy" in text
    assert "Save" not in text


def test_the_odds_follow_the_check_die(campaign, gm, client_of):
    client = client_of(gm)
    assert "Normal 4+ 17% 17% 33% 50% 67% 83% 83%" in page(client, campaign)
    send(client, campaign, rule="check_die", check_die=20)
    text = page(client, campaign)
    assert "Normal 11+ 35% 40% 45% 50% 55% 60% 65%" in text
    assert "Check die: d20 default: d6" in text


def test_a_change_is_told_to_the_players_and_can_be_undone(campaign, gm, player):
    with undoes_whole(gm):
        change_rule(Intent(gm), rule="load_base", values={"load_base": 14})
    assert stored(campaign) == {"load_base": 14}
    assert "Base load: 10 → 14" in told(player)


def test_a_reset_returns_only_its_own_rule_to_the_defaults(campaign, gm, client_of):
    change_rule(Intent(gm), rule="load_base", values={"load_base": 14})
    change_rule(Intent(gm), rule="check_die", values={"check_die": 10})
    send(client_of(gm), campaign, rule="load_base", load_base="junk", reset=1)
    assert stored(campaign) == {"check_die": 10}


@pytest.mark.parametrize("htmx", [True, False])
def test_a_value_out_of_range_comes_back_beside_its_field(campaign, gm, client_of, htmx):
    response = send(client_of(gm, htmx), campaign, rule="burst_rounds", burst_rounds=99, buckshot_die=4)
    assert response.status_code == 422
    assert 'value="99"' in response.text
    assert "less than or equal to 10" in response.text
    assert stored(campaign) == {}


def test_the_action_checks_the_range_too(gm):
    with pytest.raises(Refusal) as refusal:
        change_rule(Intent(gm), rule="check_die", values={"check_die": 7})
    assert refusal.value.field == "check_die"


def test_a_player_cannot_change_a_rule(campaign, player, client_of):
    assert send(client_of(player), campaign, rule="check_die", check_die=20).status_code == 404
    with pytest.raises(Http404):
        change_rule(Intent(player), rule="check_die", values={"check_die": 20})
