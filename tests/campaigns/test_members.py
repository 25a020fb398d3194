import re
from datetime import timedelta

import pytest
from django.http import Http404

from campaigns.actions import members
from campaigns.actions.invitations import invite
from campaigns.engine import Refusal
from campaigns.models import Membership, User
from campaigns.selectors import journal
from campaigns.selectors.members import live_invitations
from tests.helpers import told

PAGE = "/c/test/members/"


def roles():
    return dict(Membership.objects.values_list("user__username", "role"))


def test_every_member_sees_who_is_in_the_campaign(gm, player, spectator, outsider, client_of):
    listed = client_of(spectator).get(PAGE).context["members"]
    assert [member.user.username for member in listed] == ["keeper", "first", "watcher"]
    assert client_of(outsider).get(PAGE).status_code == 404


ALLOWED = {
    ("gm", "co_gm"): {"role", "remove", "hand-over"},
    ("gm", "teammate"): {"role", "remove", "hand-over"},
    ("co_gm", "teammate"): {"role", "remove"},
}


@pytest.mark.parametrize("deed", ["role", "remove", "hand-over"])
@pytest.mark.parametrize("whom", ["gm", "co_gm", "teammate"])
@pytest.mark.parametrize("who", ["gm", "co_gm", "player", "spectator"])
def test_who_may_manage_whom(request, client_of, who, whom, deed):
    client = client_of(request.getfixturevalue(who), htmx=True)
    path = f"{PAGE}{request.getfixturevalue(whom).user.pk}/{deed}/"
    allowed, before = deed in ALLOWED.get((who, whom), ()), roles()
    assert (path in client.get(PAGE).text) is allowed
    assert client.get(path).status_code == (200 if allowed else 404)
    assert roles() == before
    assert client.post(path, {"role": "spectator"}).status_code == (200 if allowed else 404)
    assert (roles() != before) is allowed
    assert list(roles().values()).count("gm") == 1


def test_nobody_gives_a_role_as_high_as_their_own(gm, co_gm, player, client_of):
    for viewer in (gm, co_gm):
        assert (
            client_of(viewer).post(f"{PAGE}{player.user.pk}/role/", {"role": viewer.role}).status_code == 422
        )
        with pytest.raises(Http404):
            members.change_role(viewer, user_id=player.user.pk, role=viewer.role)


def test_people_outside_the_campaign_cannot_be_managed(gm, outsider, client_of):
    for user_id in (outsider.pk, 10**30):
        assert client_of(gm).post(f"{PAGE}{user_id}/hand-over/").status_code == 404


def test_a_new_role_ends_the_stream_and_is_told_but_cannot_be_undone(gm, player, heard_by):
    heard = heard_by(player, lambda: members.change_role(gm, user_id=player.user.pk, role="spectator"))
    assert heard[0] is None
    (entry,) = journal.page_for(gm, 10).entries
    assert entry.lines[0].text == "first: Player → Spectator"
    assert not entry.can_undo


def test_a_removed_member_loses_the_stream_and_the_pages(gm, player, client_of, heard_by):
    client = client_of(player)
    assert heard_by(player, lambda: client_of(gm).post(f"{PAGE}{player.user.pk}/remove/"))[0] is None
    assert client.get("/c/test/journal/").status_code == 404


@pytest.mark.parametrize("revoking", [True, False])
def test_removing_someone_can_close_the_way_back(gm, player, revoking):
    invite(gm, role="player", lifetime=timedelta(days=1))
    members.remove_member(gm, user_id=player.user.pk, revoke_invitations=revoking)
    assert live_invitations().exists() is not revoking


def test_a_spectator_may_leave(gm, spectator, client_of):
    assert client_of(spectator).post(f"{PAGE}leave/").url == "/"
    assert roles() == {"keeper": "gm"}
    assert "watcher leaves the campaign" in told(gm)


def test_the_gm_leaves_only_after_handing_over(gm, player, client_of):
    assert "Hand it to another member first" in client_of(gm).post(f"{PAGE}leave/").text
    members.hand_over(gm, user_id=player.user.pk)
    assert roles() == {"keeper": "co_gm", "first": "gm"}
    members.leave(gm)
    assert roles() == {"first": "gm"}


def test_a_request_that_waited_for_the_lock_acts_with_the_new_role(gm, player, teammate):
    members.hand_over(gm, user_id=player.user.pk)
    with pytest.raises(Http404):
        members.hand_over(gm, user_id=teammate.user.pk)
    with pytest.raises(Refusal):
        members.leave(player)


def test_a_campaign_is_not_handed_to_an_account_that_is_switched_off(gm, player):
    User.objects.filter(pk=player.user.pk).update(is_active=False)
    with pytest.raises(Refusal):
        members.hand_over(gm, user_id=player.user.pk)


def test_only_the_gms_rename_and_the_address_stays(campaign, co_gm, player, client_of):
    assert client_of(player).post("/c/test/rename/", {"name": "Mine"}).status_code == 404
    assert client_of(co_gm).post("/c/test/rename/", {"name": ""}).status_code == 422
    client_of(co_gm).post("/c/test/rename/", {"name": "100% Свалка"})
    campaign.refresh_from_db()
    assert (campaign.name, campaign.slug) == ("100% Свалка", "test")


def test_the_role_dialog_shares_no_ids_with_the_page_under_it(gm, player, client_of):
    html = client_of(gm).get(PAGE).text + client_of(gm, htmx=True).get(f"{PAGE}{player.user.pk}/role/").text
    ids = re.findall(r' id="([^"]+)"', html)
    assert len(ids) == len(set(ids))
