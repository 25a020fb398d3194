import pytest
from django.urls import reverse
from django.utils.html import strip_tags

from campaigns.actions.house_rules import change_rule
from campaigns.engine import Intent
from campaigns.models import Entry
from rules.games import GAMES
from rules.inputs import REQUIRED, Group, Number, Several


@pytest.fixture
def calculate(campaign, spectator, client_of):
    client = client_of(spectator, htmx=True)

    def ask(name, language="en", **values):
        url = reverse("calculators", args=[campaign.slug])
        return client.get(url, {"calc": name, "go": 1, **values}, headers={"Accept-Language": language})

    return ask


def text(response):
    return " ".join(strip_tags(response.text.replace("<", " <")).split())


def largest(inputs, prefix=""):
    values = {}
    for each in inputs:
        if isinstance(each, Group):
            values |= largest(each.inputs, f"{each.name}.")
        elif isinstance(each, Number):
            values[prefix + each.name] = each.high
        elif isinstance(each, Several):
            values[each.name] = list(each.options)[: each.count]
        elif each.default is REQUIRED:
            values[each.name] = "2d6"
    return values


@pytest.mark.parametrize("calculator", GAMES["zone"].calculators, ids=lambda each: each.name)
def test_every_calculator_answers_in_russian_even_for_its_largest_figures(calculate, calculator):
    response = calculate(calculator.name, "ru", **largest(calculator.inputs))
    assert response.status_code == 200
    assert "Результат" in response.text
    assert 'name="dice"' in response.text or 'class="die ' not in response.text


def test_typed_dice_give_the_result_with_its_working_and_change_nothing(calculate):
    entries = Entry.objects.count()
    answer = text(calculate("zone.gunshot", damage=30, hits=2, protection=20, dice="4 3"))
    assert "Body part Torso" in answer
    assert "Damage 30 × 2 × 1.5 × (100 − 20) / 100 72" in answer
    assert Entry.objects.count() == entries


def test_a_calculator_follows_the_campaigns_settings(calculate, gm):
    change_rule(Intent(gm), rule="check_die", values={"check_die": 20})
    assert "Difficulty 11 Success No Chance of success 50%" in text(
        calculate("zone.check", stat=5, dice="10")
    )


@pytest.mark.parametrize(
    ("name", "values", "field", "cause"),
    [
        ("zone.gunshot", {"damage": 5, "dice": "9"}, "dice", "A d8 has no face 9."),
        ("zone.gunshot", {"damage": "9" * 5000}, "damage", "Enter a whole number."),
        ("zone.mental", {"damage": 5, "protection": 101}, "protection", "Ensure this value is less"),
        ("dice.roll", {"expression": "2d"}, "expression", "Cannot read"),
    ],
)
def test_an_error_stands_beside_its_field(calculate, name, values, field, cause):
    response = calculate(name, **values)
    assert response.status_code == 422
    assert f'id="id_{field}_error"><li>{cause}' in response.text


def test_an_unknown_calculator_is_not_found(calculate):
    assert calculate("zone.nothing").status_code == 404
