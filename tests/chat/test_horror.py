"""A Horror fight from the chat."""

from campaigns.engine import Intent
from campaigns.models import Entry
from combat.horror.actions.attacks import order_parry
from combat.horror.models import HorrorBlow
from tests.chat.conftest import FIRST, GROUP
from tests.helpers import rolling
from tests.horror import campaign  # noqa: F401
from tests.horror_fights import BRUTE, fighter, hit
from tests.zone import current, end_turn, join


def test_a_parry_and_then_a_turn_are_played_from_the_chat_alone(linked, gm, player):
    ada = fighter(gm, player, holding=["t-club"])
    order_parry(Intent(player), character_id=ada, wish="ask")
    [brute] = join(gm, ada, faces=(1, 10), foes=1, creature=BRUTE)
    hit(rolling(gm, 30), brute, ada)
    linked.work()
    blow = linked.api.find(FIRST, "Brute → Ada: a blow, rolled 30")
    take = blow.button("Take the blow")
    assert linked.press(FIRST, "Parry it", blow) == ""
    assert "has passed" in linked.press_data(FIRST, take)
    assert not HorrorBlow.objects.exists() and not blow.buttons
    end_turn(gm)
    linked.work()
    assert "Your turn: Ada" in linked.last(FIRST).text
    linked.write(FIRST, "/attack brute")
    linked.write(FIRST, "/end")
    own = Entry.objects.filter(actor=player.user).order_by("number").values_list("kind", flat=True)
    assert list(own)[-3:] == ["horror.answer_blow", "horror.attack", "combat.end_turn"]
    assert current(gm) == brute and "Ada → Brute" in linked.api.text(GROUP)
    assert "Stress" in linked.write(FIRST, "/sheet")
