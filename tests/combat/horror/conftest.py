import pytest

from tests.horror import campaign  # noqa: F401 (this game's campaign)
from tests.horror_fights import BRUTE, fighter
from tests.zone import join


@pytest.fixture
def ada(gm, player):
    return fighter(gm, player, holding=["t-gun"], carrying=["t-club", "t-bomb"])


@pytest.fixture
def brute(gm, ada):
    """30 health and Agility 7. It acts after Ada."""
    return join(gm, ada, foes=1, faces=(10, 1), creature=BRUTE)[0]
