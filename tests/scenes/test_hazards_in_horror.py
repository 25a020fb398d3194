import pytest

from campaigns.engine import Intent
from characters.by_post.actions import answer_roll
from characters.by_post.selectors import open_calls
from characters.selectors import kept_figure
from scenes.models import Hazard, Scene
from scenes.selectors import view_for
from tests.helpers import rolling, told
from tests.horror import campaign, investigator, scales  # noqa: F401
from tests.scenes.fields import halt_at
from tests.scenes.stages import put, standing
from tests.scenes.test_hazards import go, shown, yard
from world.fields.actions import cross_field
from world.models import Journey
from world.travel.actions import go_on


@pytest.fixture
def ida(gm, player):
    return investigator(gm, player)


def test_a_horror_that_goes_unnoticed_shocks(gm, player, ida):
    yard(gm, (4, 3), spec={"type": "horror", "change": -2})
    before = scales(gm, ida)[0]
    entry = go(player, ida, 8, 3, 100)
    assert (standing(player)[ida], shown(player, "horror")) == ((4, 3), [(4, 3)])
    assert scales(gm, ida)[0] == before - 2 and "secret" not in str(told(player, entry))


def test_a_trap_waits_for_agility_and_goes_off_once(gm, player, ida):
    yard(gm, (2, 3), spec={"type": "horror_trap", "damage": "1", "sharp": False})
    health = kept_figure(gm, ida).health
    go(player, ida, 2, 3)
    [(call, _what, odds)] = open_calls(player)
    answer_roll(rolling(player, 90), call_id=call.pk)
    assert (odds, kept_figure(gm, ida).health, Hazard.objects.count()) == ("50%", health - 1, 0)


def test_a_field_is_laid_out_once_keeps_the_pins_name_secret_and_closes_as_they_go_on(gm, player, ida):
    place = halt_at(gm, ida, {"type": "haunt", "answers": {"change": -1}})
    entry = cross_field(Intent(gm), place_id=place).entry
    assert "Secret" not in str(told(player, entry)) and standing(player) == {ida: (6, 15)}
    put(gm, ida, 2, 1)
    cross_field(Intent(gm), place_id=place)
    assert (Scene.objects.count(), Hazard.objects.count(), standing(player)[ida]) == (1, 14, (2, 1))
    assert "Everyone is across" in str(told(gm, go(player, ida, 2, 0)))
    go_on(Intent(gm), journey_id=Journey.objects.get().pk)
    assert view_for(player) is None
    cross_field(Intent(gm), place_id=place)
    assert standing(player)[ida] == (6, 15)
