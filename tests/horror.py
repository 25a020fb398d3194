"""Horror characters for tests, made through the real actions. Import `campaign` to play this game."""

import pytest

from campaigns.actions.founding import found_campaign
from campaigns.engine import Intent
from campaigns.models import User
from characters.actions import items
from characters.horror.actions import making
from characters.horror.selectors import horror_figure
from inventory.horror.models import HorrorItem
from rules.horror.terms import Stat


@pytest.fixture
def campaign(db):
    return found_campaign(gm=User.objects.create_user("keeper"), name="Test", system="horror")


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
    HorrorItem.objects.get_or_create(key=key, defaults={"name_en": key, **values})
    items.add_item(Intent(gm), character_id=character_id, key=key, quantity=quantity)
    return next(item for item in horror_figure(gm, character_id).items if item.key == key)


def scales(gm, character_id, *, by_gm=True):
    mind = horror_figure(gm, character_id).mind.seen(by_gm=by_gm)
    return mind.stress, mind.madness
