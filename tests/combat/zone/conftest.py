import pytest

from campaigns.engine import Intent
from characters.actions import items
from characters.zone.actions import fitting
from characters.zone.selectors import zone_figure
from tests.factories import ZoneEffectFactory
from tests.helpers import rolling
from tests.zone import THUG, end_turn, item_of, join, stalker, stock, strike

GUN = {"kind": "weapon", "damage": 20, "calibre": "t9", "capacity": 8}


class Range:
    """A player's character with a "gun" against thugs of 100 health.

    Loaded, the gun deals 22. The character's accuracy is −1, so a face of 5 hits and 4 misses.
    """

    def __init__(self, gm, player):
        self.gm, self.player = gm, player

    def arm(self, *carrying, effect="", foes=1, creature=THUG, **gun):
        row = stock("gun", **{**GUN, **gun})
        if effect:
            row.effects.add(ZoneEffectFactory(name_en=effect, modifiers={"accuracy": -2}))
        self.hero = stalker(self.gm, self.player, carrying=("gun", "t-rounds", *carrying))
        self.foes = join(self.gm, self.hero, foes=foes, creature=creature, faces=(6, *[1] * foes))
        return self

    def item(self, key="gun"):
        return item_of(self.gm, self.hero, key)

    def ids(self, key="gun"):
        return {"character_id": self.hero, "item_id": self.item(key).pk}

    def give(self, key):
        items.add_item(Intent(self.gm), character_id=self.hero, key=key, quantity=stock(key).pack)

    def left(self, key="gun"):
        return self.figure.mechanisms(self.item(key))[0].left

    def next_round(self):
        for _ in range(1 + len(self.foes)):
            end_turn(self.gm)

    def attach(self, key):
        fitting.attach(Intent(self.gm), **self.ids(), accessory_id=self.item(key).pk)

    @property
    def figure(self):
        return zone_figure(self.gm, self.hero)

    def foe(self, index=0):
        return zone_figure(self.gm, self.foes[index])

    def fire(self, *faces, by=None, weapon="gun", **options):
        """The damage to the first foe. The GM fires by default, whom no turn stops."""
        before = self.foe().health
        self.entry = strike(rolling(by or self.gm, *faces), self.hero, self.foes[0], weapon, **options)
        return before - self.foe().health

    def lowest_hit(self, *circumstances):
        """The lowest face of the d6 that hits."""
        return next(f for f in range(1, 7) if self.fire(f, 4, 1, circumstances=list(circumstances)))


@pytest.fixture
def arm(gm, player):
    return Range(gm, player).arm
