"""What an item would change, before it is worn or bought."""

import pytest
from django.urls import reverse

from campaigns.engine import Intent
from characters.actions import items
from characters.actions.sheet import edit
from characters.fitting_room import FittingRoom
from characters.selectors import kept_figure
from inventory.models import Item
from tests.factories import CampaignFactory, HorrorItemFactory
from tests.horror import carry, investigator
from tests.moves import MOVES, horror, zone
from tests.moves.table import Table
from tests.zone import item_of, stalker, stock


def shown(viewer, who, item, buying=False):
    shifts, _facts = FittingRoom(viewer, kept_figure(viewer, who)).facts(item, buying)
    return {str(s.label): (f"{s.before} → {s.after}", (s.gain > 0) - (s.gain < 0)) for s in shifts}


def packed(gm, who, key, **values):
    stock(key, **values)
    items.add_item(Intent(gm), character_id=who, key=key)
    return item_of(gm, who, key)


def test_a_suit_is_set_against_the_one_that_it_would_replace(gm, player, client_of):
    ash = stalker(gm, player, carrying=["t-vest"])  # 25% against bullets, 10% against tearing
    suit = packed(gm, ash, "t-suit", kind="armour", protection_bullet=40, modifiers={"stat.endurance": 2})
    assert sorted(shown(player, ash, suit).values()) == [
        ("10 → 0%", -1),
        ("150 → 170", 1),  # ten health for a point of Endurance
        ("25 → 40%", 1),
        ("5 → 7", 1),
    ]
    assert "25 → 40%" in client_of(player).get(reverse("sheet", args=[gm.campaign.slug, ash])).text
    assert item_of(gm, ash, "t-vest").place == "worn" and kept_figure(gm, ash).max_health == 150
    assert not shown(player, ash, item_of(gm, ash, "t-vest"))


def test_a_gun_is_set_against_the_gun_in_hand_with_the_rounds_at_hand(gm, player):
    ash = stalker(gm, player, carrying=["t-pistol", "t-rounds"])
    items.add_item(Intent(gm), character_id=ash, key=stock("t-rounds").key)
    assert shown(player, ash, packed(gm, ash, "t-rifle")) == {"Damage": ("22 → 32", 1)}
    assert not shown(player, ash, packed(gm, ash, "t-knife"))


def test_a_thing_is_tried_again_once_its_wearer_or_their_gear_has_changed(gm, player):
    ash = stalker(gm, player, carrying=["t-vest"])
    suit = packed(gm, ash, "t-suit", kind="armour", protection_bullet=40, modifiers={"stat.endurance": 2})
    assert {("25 → 40%", 1), ("5 → 7", 1)} <= set(shown(player, ash, suit).values())
    items.place_item(Intent(gm), character_id=ash, item_id=item_of(gm, ash, "t-vest").pk, place="carried")
    assert ("0 → 40%", 1) in shown(player, ash, suit).values()
    edit(Intent(gm), character_id=ash, key="stat-endurance", value=1, relative=True)
    assert ("6 → 8", 1) in shown(player, ash, suit).values()


def test_a_purchase_adds_to_the_load_unless_it_joins_a_stack(gm, player):
    ash = stalker(gm, player, carrying=["t-bandage"])
    limit = kept_figure(gm, ash).body.load_limit().total
    for number in range(limit - 1):
        packed(gm, ash, f"t-junk-{number}", kind="misc")
    assert not shown(player, ash, Item(spec=stock("t-bandage").spec()), buying=True)
    assert shown(player, ash, Item(spec=stock("t-rounds").spec()), buying=True) == {
        "Overloaded": (f"{limit} → {limit + 1}/{limit}", -1)
    }


def test_the_unidentified_and_a_hidden_resistance_are_not_betrayed(gm, player):
    ash = stalker(gm, player)
    lump = packed(gm, ash, "t-lump", kind="artefact", modifiers={"protection.thermal": 17})
    assert lump.unidentified and not shown(player, ash, lump) and not shown(player, ash, lump, buying=True)
    cape = packed(gm, ash, "t-cape", kind="gear", modifiers={"stat.resistance": 1})
    assert kept_figure(gm, ash).resistance_hidden
    assert list(shown(gm, ash, cape).values()) == [("5 → 6", 1)] and not shown(player, ash, cape)


def test_the_shop_of_zones_creation_shows_what_a_suit_would_change(db, client_of):
    stock("t-suit", kind="armour", gear_points=1, modifiers={"protection.thermal": 17})
    t = Table("zone", MOVES["zone"])
    address = reverse("zone-creation-step", args=[t.gm.campaign.slug, zone.draft(t), 6])
    assert "0 → 17%" in client_of(t.player).get(address).text


def test_the_shop_of_horrors_creation_shows_what_a_coat_would_change(db, client_of):
    HorrorItemFactory(key="t-coat", kind="clothing", starting=True, modifiers={"bonus.armour": 7})
    t = Table("horror", MOVES["horror"])
    address = reverse("horror-creation-step", args=[t.gm.campaign.slug, horror.draft(t), 4])
    assert "0 → 7" in client_of(t.player).get(address).text


class TestHorror:
    @pytest.fixture
    def campaign(self, db):
        return CampaignFactory(system="horror")

    def test_a_heavy_coat_gives_armour_and_overloads(self, gm, player):
        ida = investigator(gm, player)  # carries 20 kg
        coat = HorrorItemFactory(key="t-coat", kind="clothing", weight=21, modifiers={"bonus.armour": 2})
        assert shown(player, ida, Item(spec=coat.spec()), buying=True) == {
            "Armour": ("0 → 2", 1),
            "Load": ("0 → 21 / 20 kg", 0),
            "Overweight": ("0 → −10%", -1),
        }

    def test_dice_are_compared_by_their_mean(self, gm, player):
        ida = investigator(gm, player)
        knife = carry(gm, ida, "t-knife", kind="weapon", damage="2d4")
        items.place_item(Intent(gm), character_id=ida, item_id=knife.pk, place="wielded")
        club = carry(gm, ida, "t-club", kind="weapon", damage="1d8")
        assert shown(player, ida, club) == {"Damage": ("2d4 → 1d8", -1)}
