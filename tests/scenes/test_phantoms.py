import pytest
from django.urls import reverse

from campaigns.actions.undo import undo
from campaigns.engine import Intent, Refusal
from campaigns.selectors.journal import cursor_for
from characters.actions import sheet
from characters.horror.selectors import horror_figure
from characters.models import Character
from combat.horror.phantoms.actions import conjure, spare
from tests.helpers import rolling, told
from tests.horror import campaign  # noqa: F401
from tests.horror_fights import BRUTE, fighter, hit
from tests.scenes.stages import enter, scene, standing, walk


@pytest.fixture
def ada(gm, player, teammate):
    pk = fighter(gm, player, holding=["t-gun"])
    fighter(gm, teammate, "Bea")
    enter(gm, scene(gm))
    return pk


def test_only_the_chosen_see_a_phantom_and_an_attack_dispels_it(gm, player, teammate, spectator, ada):
    unmoved = cursor_for(teammate), cursor_for(spectator)
    done = conjure(Intent(gm), character_ids=[ada], creature=BRUTE, cell=[4, 3])
    assert told(player, done.entry) == "Brute comes into view" and done.value in standing(player)
    assert (cursor_for(teammate), cursor_for(spectator)) == unmoved and done.value not in standing(teammate)
    with pytest.raises(Refusal, match="Somebody is standing"):
        walk(player, ada, 4, 3)
    with pytest.raises(Refusal, match="harms nobody"):
        hit(Intent(gm), done.value, ada)
    shot = hit(rolling(player, 90), ada, done.value, "t-gun")
    assert "Rounds left: 5/6" in told(player, shot) and "melts away" in told(player, shot)
    assert "empty air" in told(teammate, shot) and "Brute" not in told(teammate)
    assert not Character.objects.filter(is_npc=True).exists()
    undo(Intent(gm), entry_id=shot.pk)
    assert done.value in standing(player)


def test_the_gm_is_offered_one_once_at_each_stage(gm, player, ada, client_of):
    def offered(viewer):
        return reverse("horror-spare-phantom", args=["test", ada]) in client_of(viewer).get("/c/test/").text

    assert not offered(gm)
    sheet.edit(Intent(gm), character_id=ada, key="madness", value=4)  # a fifth of 20
    assert horror_figure(gm, ada).stage(for_gm=True) == 1 and offered(gm) and not offered(player)
    spare(Intent(gm), character_id=ada)
    assert not offered(gm)
    sheet.edit(Intent(gm), character_id=ada, key="madness", value=8)
    assert offered(gm)
