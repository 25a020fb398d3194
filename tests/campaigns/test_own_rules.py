"""House rules as text on the Rules page."""

from django.urls import reverse

from campaigns.models import OwnRules
from tests.helpers import told, undoes_whole


def test_players_read_and_find_the_house_rules_but_not_the_gms_asides(gm, player, client_of):
    page, write, search = (reverse(name, args=["test"]) for name in ("rules", "write-house-rules", "search"))
    with undoes_whole(gm):
        client_of(gm).post(write, {"text": "%%Fudge it%%"})
    assert "House rules" not in client_of(player).get(page).text and not told(player).count("house rules")

    client_of(gm).post(write, {"text": "**Cocked** dice <i>again\n\n%%Fudge it%%"})
    read = client_of(player).get(page).text
    assert "<strong>Cocked</strong> dice &lt;i&gt;again" in read and "Fudge" not in read
    assert "Fudge" in client_of(gm).get(page).text and "house rules have changed" in told(player)
    found = [
        bool(client_of(player).get(search, {"find": word}).context["groups"]) for word in ("cocked", "fudge")
    ]
    assert found == [True, False]
    assert client_of(player).post(write, {"text": "Mine"}).status_code == 404

    client_of(gm).post(write, {"text": ""})
    assert not OwnRules.objects.exists()
