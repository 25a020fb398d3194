"""Horror heals by the night, so a journey's nights must be counted once each, however it is cut."""

import pytest

from campaigns.engine import Intent, action
from campaigns.engine.clock import HOUR
from characters.actions.health import adjust_health
from characters.horror.actions import making
from characters.horror.selectors import horror_figure
from rules.horror.terms import Stat
from tests.helpers import rolling
from tests.horror import campaign  # noqa: F401
from tests.maps import camp, now, place
from world.map.actions import set_scale
from world.travel.actions import go_on, set_out
from world.travel.selectors import journeys


@action("test.wound_traveller")
def wound(act, *, character_id):
    adjust_health(act, horror_figure(act.viewer, character_id), -5)


@pytest.mark.parametrize("haunts", [(), (400, 665, 1500)])
def test_three_nights_on_the_road_heal_three(gm, player, haunts):
    sheet = {"stats": dict.fromkeys(map(str, Stat), 5), "skills": {}, "branches": {}}
    ada = making.enter(Intent(gm), name="Ada", owner_id=player.user.pk, **sheet).value
    camp(gm, ada)
    set_scale(Intent(gm), metres=1_000_000)
    for x in haunts:
        place(gm, "Pool", x, hazard={"type": "haunt", "answers": {"change": -1}})
    wound(Intent(gm), character_id=ada)
    start, health, halts = now(), horror_figure(gm, ada).health, 0
    set_out(rolling(gm), character_ids=[ada], stops=[[2000, 0]])
    while cards := journeys(gm):
        halts += 1
        go_on(rolling(gm), journey_id=cards[0].id)
    assert (halts, now() - start, horror_figure(gm, ada).health) == (len(haunts), 74 * HOUR, health + 3)
