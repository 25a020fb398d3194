import pytest

from campaigns.actions.founding import found_campaign
from campaigns.models import User
from tests.horror_fights import BRUTE, fighter
from tests.zone import join


@pytest.fixture
def campaign(db):
    return found_campaign(gm=User.objects.create_user("keeper"), name="Test", system="horror")


@pytest.fixture
def ada(gm, player):
    return fighter(gm, player, holding=["t-gun"], carrying=["t-club", "t-bomb"])


@pytest.fixture
def brute(gm, ada):
    """30 health and Agility 7. It acts after Ada."""
    return join(gm, ada, foes=1, faces=(10, 1), creature=BRUTE)[0]
