import pytest
from django.urls import reverse

from campaigns.actions import posts, talk
from campaigns.engine import Intent
from campaigns.models import Entry, Membership, Role
from tests.zone import join, stalker

VIEW_AS = reverse("view-as", args=["test"])
BANNER = "Viewing as first. Read-only."


def page(client, name="table", query=""):
    return client.get(reverse(name, args=["test"]) + query)


def seat_of(viewer):
    return Membership.objects.get(user=viewer.user, campaign=viewer.campaign).pk


@pytest.fixture
def as_player(gm, player, client_of):
    client = client_of(gm)
    client.post(VIEW_AS, {"member": seat_of(player)})
    return client


def test_the_gm_sees_what_the_player_sees_until_they_go_back(gm, player, as_player):
    [lurker] = join(gm, stalker(gm, player), foes=1, faces=(6, 1), hidden=True)
    seen = page(as_player).text
    assert BANNER in seen and "Your turn" in seen and lurker not in seen
    assert page(as_player, "pass-time").status_code == 404

    as_player.post(VIEW_AS)
    seen = page(as_player).text
    assert BANNER not in seen and lurker in seen


def test_nothing_can_be_done_in_the_players_name(as_player):
    entries = Entry.objects.count()
    for name in ("post", "save-draft", "leave_campaign"):
        assert as_player.post(reverse(name, args=["test"]), {"text": "Hello"}).status_code == 409
    assert (Entry.objects.count(), Membership.objects.count()) == (entries, 2)


@pytest.mark.parametrize(
    ("name", "query"),
    [("table", ""), ("journal", ""), ("export-journal", "?download=1"), ("search", "?find=whispered")],
)
def test_only_whispers_that_the_gm_shares_are_shown(gm, player, teammate, as_player, client_of, name, query):
    talk.say(Intent(player), text="whispered outward", whisper_to=teammate.user.pk)
    talk.say(Intent(teammate), text="whispered inward", whisper_to=player.user.pk)
    talk.say(Intent(gm), text="whispered openly", whisper_to=player.user.pk)
    talk.say(Intent(gm), text="whispered elsewhere", whisper_to=teammate.user.pk)

    def heard(client):
        text = page(client, name, query).getvalue().decode()
        return [word for word in ("outward", "inward", "openly", "elsewhere") if f" {word}" in text]

    assert heard(client_of(player)) == ["outward", "inward", "openly"]
    assert heard(as_player) == ["openly"]


def test_the_players_unsent_post_stays_theirs(player, as_player, client_of):
    posts.save_draft(player, text="Half a thought", token="t")
    assert "Half a thought" in page(client_of(player), "write-post").text
    seen = page(as_player, "write-post").text
    assert BANNER in seen and "Half a thought" not in seen


def test_a_player_cannot_view_as_another(player, teammate, client_of):
    assert client_of(player).post(VIEW_AS, {"member": seat_of(teammate)}).status_code == 404


@pytest.mark.parametrize(("who", "role"), [("first", Role.CO_GM), ("keeper", Role.PLAYER)])
def test_it_ends_when_either_role_changes(as_player, who, role):
    Membership.objects.filter(user__username=who).update(role=role)
    assert "Viewing as" not in page(as_player).text


@pytest.mark.parametrize("member", ["x", "\0", "9" * 40])
def test_a_senseless_choice_leaves_the_gms_own_view(as_player, member):
    assert "Viewing as" not in as_player.post(VIEW_AS, {"member": member}, follow=True).text
