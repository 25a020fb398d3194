import pytest

from campaigns.engine import Intent
from tests.trading import fund, trader
from tests.zone import stalker, stock
from world.models import Currency
from world.trade.stocking import write_currency

COSTS = {"t-pistol": 800, "t-rounds": 10, "t-knife": 300, "t-bandage": 45}


@pytest.fixture
def catalogue(db):
    for key, cost in COSTS.items():
        stock(key, cost=cost, **({"resource": 100} if key == "t-knife" else {}))


@pytest.fixture
def ash(gm, player, catalogue):
    """No Charm modifier, 1000 in money, a pistol with 8 rounds in it, 2 more rounds and a knife."""
    pk = stalker(gm, player, carrying=["t-pistol", "t-rounds", "t-knife"])
    fund(gm, pk, 1000)
    return pk


@pytest.fixture
def birch(gm, teammate, catalogue):
    """A Charm modifier of +1, 500 in money and a bandage."""
    pk = stalker(gm, teammate, name="Birch", carrying=["t-bandage"], charm=8)
    fund(gm, pk, 500)
    return pk


@pytest.fixture
def zoya(gm, catalogue):
    return trader(gm, {"t-rounds": 50, "t-bandage": 4, "t-knife": 2}, usual_purse=1000)


@pytest.fixture
def scrip(gm):
    """One is worth 2.50."""
    return Currency.objects.get(pk=write_currency(Intent(gm), name="Scrip", cents=250, places=[]).value)
