"""Many buyers reach for the same few goods at once, on a real server."""

import json
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from tests.forks import ForkedSite
from tests.servers import ROOT

BUYERS = 24
_PRELUDE = f"""
import json, sys
sys.path.insert(0, {str(ROOT)!r})
from campaigns.models import User
from campaigns.viewer import viewer_for
from tests import trading, zone
gm, *players = (viewer_for(User.objects.get(username=name), "rush") for name in ("gm", "ann", "bob"))
"""
_OPEN = """
zone.stock("t-bandage", cost=45)
shop = trading.trader(gm, {"t-bandage": 5}, purse=0)
party = [zone.stalker(gm, player, name=player.user.username) for player in players]
for pk in party:
    trading.fund(gm, pk, 1000)
print(json.dumps([shop, party, trading.counter(gm, party[0], shop)[1][0].key]))
"""
_COUNT = "print(json.dumps([[trading.money(gm, pk), trading.goods(gm, pk)['t-bandage']] for pk in {!r}]))"


def test_five_bandages_go_to_five_buyers(empty_site):
    with ForkedSite(copy_of=empty_site) as site:
        site.found_campaign("rush", "gm", "ann", "bob")
        shop, party, lot = json.loads(site.python(_PRELUDE + _OPEN))
        site.session_of("ann")
        ready = Barrier(BUYERS)

        def buy(number):
            path, user = f"/c/rush/world/traders/{shop}/with/{party[number % 2]}/", ("ann", "bob")[number % 2]
            ready.wait()
            with site.request(
                path, f"buy-{lot}-45=1&token=t{number}", user, {"HX-Request": "true"}
            ) as answer:
                return answer.status

        with ThreadPoolExecutor(BUYERS) as pool:
            assert sorted(pool.map(buy, range(BUYERS))) == [200] * 5 + [422] * (BUYERS - 5), site.output
        trader, *buyers = json.loads(site.python(_PRELUDE + _COUNT.format([shop, *party])))
    assert trader == [5 * 45, 0] and sum(bought for _money, bought in buyers) == 5
    assert all(money == 1000 - 45 * bought for money, bought in buyers)
