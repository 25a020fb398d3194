"""One-tap rolls outside a fight take dice from the table too."""

from django.urls import reverse

from campaigns.engine import Intent
from campaigns.models import Entry
from characters.actions.health import change_health
from characters.by_post.actions import ask_roll
from characters.models import RollCall
from tests.zone import join, stalker


def typed(client, page, address, faces):
    assert f'hx-get="{address}"' in client.get(page).text
    assert client.post(address, {"faces": faces}).status_code == 200
    return Entry.objects.latest("number")


def test_a_roll_that_the_gm_asked_for(gm, player, client_of):
    ask_roll(Intent(gm), character_ids=[stalker(gm, player)], check_key="skill-stealth", difficulty="normal")
    address = reverse("answer-roll", args=["test", RollCall.objects.get().pk])
    first = typed(client_of(gm, htmx=True), reverse("table", args=["test"]), address, "5").slots[0]
    assert (first["value"], first["fixed"]) == (5, True)


def test_searching_a_body(gm, client_of):
    [foe] = join(gm, foes=1, faces=(1,))
    change_health(Intent(gm), character_id=foe, value=0, relative=False)
    page, address = (reverse(name, args=["test", foe]) for name in ("sheet", "zone-search-body"))
    first = typed(client_of(gm, htmx=True), page, address, "1").slots[0]
    assert (first["value"], first["fixed"]) == (1, True)
