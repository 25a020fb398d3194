"""Horror characters for tests, made through the real actions. Import `campaign` to play this game."""

import pytest

from campaigns.engine import Intent
from characters.actions import items
from characters.horror.actions import making
from characters.horror.selectors import horror_figure
from rules.horror.terms import Stat
from tests.factories import CampaignFactory, HorrorItemFactory


@pytest.fixture
def campaign(db):
    return CampaignFactory(system="horror")


def investigator(gm, owner=None, name="Ida", skills=None, branches=None, **stats):
    """An approved character with all stats 5: 15 health, 20 kg, a scale of madness 20 long."""
    return making.enter(
        Intent(gm),
        name=name,
        owner_id=owner and owner.user.pk,
        stats={**dict.fromkeys(map(str, Stat), 5), **stats},
        skills=skills or {},
        branches=branches or {},
    ).value


def carry(gm, character_id, key, quantity=1, **values):
    """Give the character a thing of the test's own making, and return its item."""
    HorrorItemFactory(key=key, **values)
    items.add_item(Intent(gm), character_id=character_id, key=key, quantity=quantity)
    return next(item for item in horror_figure(gm, character_id).items if item.key == key)


def scales(gm, character_id, *, by_gm=True):
    mind = horror_figure(gm, character_id).mind.seen(by_gm=by_gm)
    return mind.stress, mind.madness
