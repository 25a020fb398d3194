"""A check's dialog shows its chance before the roll."""

import pytest
from django.urls import reverse

from tests.zone import stalker


@pytest.mark.parametrize(
    ("answers", "percent"),
    [
        ({}, 67),  # a d6 with +1 reaches 4 from a 3
        ({"odds": 1, "difficulty": "extreme"}, 33),
        ({"odds": 1, "difficulty": "hard", "situation": -20}, 17),
        ({"odds": 1, "difficulty": "none", "situation": "much"}, 67),
    ],
)
def test_the_chance_follows_the_answers(gm, player, client_of, answers, percent):
    address = reverse("zone-check", args=[gm.campaign.slug, stalker(gm, player, strength=8), "stat-strength"])
    assert f">{percent}%<" in client_of(player).get(address, answers).content.decode()


def test_first_aid_shows_the_chance_for_each_severity(gm, player, client_of):
    address = reverse("zone-treat", args=[gm.campaign.slug, stalker(gm, player)])
    assert "1 → 50%, 2 → 33%, 3 → 17%, 4 → 17%" in client_of(player).get(address).content.decode()
