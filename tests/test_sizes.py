"""Past a limit comes a clear refusal, on either database."""

import pytest
from django.urls import reverse

from campaigns.engine import Intent, Refusal
from campaigns.engine.lock import next_revision
from characters.actions import items
from characters.actions.health import LOWEST, change_health
from characters.zone.selectors import zone_figure
from inventory.models import Item
from tests.zone import item_of, stalker


def test_a_stack_that_would_overflow_its_column_is_refused_and_kept(gm):
    ash = stalker(gm, carrying=["t-rounds"])
    Item._base_manager.update(quantity=2**31 - 2)
    next_revision(gm.campaign)
    items.add_item(Intent(gm), character_id=ash, key="t-rounds", quantity=1)
    with pytest.raises(Refusal, match="too large to keep"):
        items.add_item(Intent(gm), character_id=ash, key="t-rounds", quantity=1)
    assert item_of(gm, ash, "t-rounds").quantity == 2**31 - 1


def test_a_text_that_would_overflow_its_column_is_refused(gm):
    with pytest.raises(Refusal, match="longer than 120"):
        stalker(gm, name="x" * 121)


def test_health_is_held_at_a_floor(gm):
    ash = stalker(gm)
    for _ in range(3):
        change_health(Intent(gm), character_id=ash, value=-999_999_999)
    assert zone_figure(gm, ash).health == LOWEST


@pytest.mark.parametrize("key", ["xp", "cash", "reputation"])
def test_a_sum_on_the_sheet_stops_at_a_billion(gm, client_of, key):
    ash, htmx = stalker(gm), client_of(gm, htmx=True)
    url = reverse("edit-field", args=["test", ash, key])
    assert [htmx.post(url, {"value": "+999999999"}).status_code for _ in range(2)] == [200, 422]
    assert getattr(zone_figure(gm, ash).sheet, key) == 999_999_999


@pytest.mark.parametrize("data", [{"text": "x" * 3_000_000}, dict.fromkeys(map(str, range(1001)), "")])
def test_a_form_past_djangos_own_limits_is_refused_with_them(gm, client_of, data):
    answer = client_of(gm).post(reverse("post", args=["test"]), data)
    assert answer.status_code == 413
    assert "up to 2.5 MB of text, 1000 fields" in answer.text
