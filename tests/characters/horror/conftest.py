import pytest

from tests.horror import campaign, investigator  # noqa: F401 (this game's campaign)


@pytest.fixture
def ida(gm, player):
    return investigator(gm, player, skills={"medicine": 60, "stealth": 45})
