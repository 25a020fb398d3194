"""Rounds out of several stacks, and what a small gun will carry."""

from dataclasses import replace

import pytest

from campaigns.engine import Intent, Refusal
from characters.actions import handing, items
from characters.zone.actions import fitting, gear
from characters.zone.selectors import zone_figure
from combat.zone.snapshots import snapshots
from rules.dice import Faces
from tests.helpers import told, undoes_whole
from tests.zone import item_of, stalker, stock


@pytest.fixture
def rifleman(gm, player):
    """An empty rifle of 30, and stacks of 7 and 50."""
    hero = stalker(gm, player, carrying=["t-rifle"])
    items.add_item(Intent(gm), character_id=hero, key=stock("t-rounds").key, quantity=57)
    handing.split_stack(Intent(gm), character_id=hero, item_id=item_of(gm, hero, "t-rounds").pk, quantity=7)
    return hero


def stacks(gm, hero):
    return {item.quantity: item.pk for item in zone_figure(gm, hero).items if item.key != "t-rifle"}


def test_reloading_draws_on_every_stack_of_the_chosen_rounds(gm, player, rifleman):
    stock("piercing", kind="ammunition", calibre="t9", damage=9)
    items.add_item(Intent(gm), character_id=rifleman, key="piercing", quantity=12)
    rifle, smaller = item_of(gm, rifleman, "t-rifle").pk, stacks(gm, rifleman)[7]
    with undoes_whole(gm):
        done = gear.reload(Intent(player), character_id=rifleman, item_id=rifle, ammunition_id=smaller)
    assert "30/30" in told(player, done.entry)
    assert set(stacks(gm, rifleman)) == {27, 12}


def test_the_forecast_reloads_from_every_stack_too(gm, rifleman):
    [snapshot] = snapshots([zone_figure(gm, rifleman)])
    for order in (1, -1):
        fighter = replace(snapshot, stacks=snapshot.stacks[::order]).fighter()
        fighter.act(snapshot.fighter(), Faces())
        assert (fighter.loaded, sum(fighter.spare)) == (30, 27)


def test_a_launcher_on_a_pistol_stops_a_player_and_warns_the_gm(gm, player):
    stock("t-pistol", size=2)
    stock("launcher", kind="weapon", attaches_as="underbarrel_launcher", calibre="t40", capacity=1)
    hero = stalker(gm, player, carrying=["t-pistol", "launcher"])
    ids = {"item_id": item_of(gm, hero, "t-pistol").pk, "accessory_id": item_of(gm, hero, "launcher").pk}
    with pytest.raises(Refusal, match="too small"):
        fitting.attach(Intent(player), character_id=hero, **ids)
    assert "too small" in told(gm, fitting.attach(Intent(gm), character_id=hero, **ids).entry)
