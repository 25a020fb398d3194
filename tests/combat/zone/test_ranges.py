import pytest
from django.urls import reverse

from campaigns.actions.undo import amend
from campaigns.engine import Intent, Refusal
from characters.actions import items
from characters.actions.health import change_health
from characters.zone.actions import aid
from characters.zone.selectors import zone_figure
from tests.grids import brush, lay_out, place, wall
from tests.helpers import rolling, told
from tests.zone import THUG, item_of, join, stalker, stock, strike


@pytest.fixture
def pair(gm, player):
    stock("t-bomb", kind="weapon", damage=20, blast_radius=2, skill="explosives")
    ash = stalker(gm, player, carrying=["t-rounds", "t-pistol", "t-knife"])
    [thug] = join(gm, ash, foes=1, faces=(6, 1))
    lay_out(gm, {ash: (0, 0), thug: (8, 3)})
    return ash, thug


def test_a_shot_past_the_weapons_range_is_hard(gm, player, pair, client_of):
    ash, thug = pair
    address = reverse("zone-attack", args=["test", ash, item_of(gm, ash, "t-pistol").pk])
    assert "needs 4" in client_of(player).get(address).text
    place(gm, thug, (9, 3))
    assert "needs 5" in client_of(player).get(address).text
    assert "miss" in told(player, strike(rolling(player, 5), ash, thug, "t-pistol"))


def test_an_amended_shot_is_measured_where_the_tokens_then_stood(gm, player, pair):
    ash, thug = pair
    entry = strike(rolling(player, 2), ash, thug, "t-pistol")
    place(gm, thug, (19, 19))
    amend(rolling(gm, 2, 1), entry_id=entry.pk, values={"accuracy-d6-1": 5})
    assert zone_figure(gm, thug).health < 100


def test_a_knife_needs_the_next_cell_and_a_shot_a_clear_line(gm, player, pair):
    ash, thug = pair
    with pytest.raises(Refusal, match="Cells to the target: 8; at most: 1"):
        strike(Intent(player), ash, thug, "t-knife")
    wall(gm, 4, 0, 4, 6)
    with pytest.raises(Refusal, match="no longer here"):
        strike(Intent(player), ash, thug, "t-pistol")
    brush(gm, "shown", (8, 3), (8, 3))
    with pytest.raises(Refusal, match="wall"):
        strike(Intent(player), ash, thug, "t-pistol")


def test_a_blast_catches_whoever_stands_in_it_and_names_only_those_in_sight(gm, player, pair):
    ash, thug = pair
    items.add_item(Intent(gm), character_id=ash, key="t-bomb")
    near, far = join(gm, foes=2, faces=(1, 1), hidden=True, creature={**THUG, "name_ru": "Lurker"})
    place(gm, near, (10, 5))
    place(gm, far, (11, 3))
    entry = strike(rolling(player, 6, *[1] * 4), ash, thug, "t-bomb")
    assert [zone_figure(gm, pk).health < 100 for pk in (thug, near, far)] == [True, True, False]
    assert "Lurker" not in told(player, entry)


def test_a_patient_must_be_in_the_next_cell(gm, player, pair):
    ash, thug = pair
    items.add_item(Intent(gm), character_id=ash, key=stock("t-bandage").key)
    change_health(Intent(gm), character_id=thug, value=-10)
    with pytest.raises(Refusal, match="Out of reach"):
        aid.treat(Intent(player), character_id=ash, item_id=item_of(gm, ash, "t-bandage").pk, target_id=thug)
