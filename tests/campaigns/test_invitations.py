from datetime import timedelta

import pytest
from django.contrib.auth import get_user
from django.http import Http404
from django.test import Client
from django.utils import timezone

from campaigns.actions import members
from campaigns.actions.founding import found_campaign
from campaigns.actions.invitations import accept, invite, revoke
from campaigns.engine import Refusal
from campaigns.models import Invitation, User
from campaigns.viewer import viewer_for
from tests.factories import UserFactory
from tests.helpers import told

PAGE = "/c/test/members/"
PASSWORD = "rusty-bolt-42"


def invited(viewer, role="player"):
    return invite(viewer, role=role, lifetime=timedelta(days=1))


def sign_up(client, invitation, username="Новичок"):
    data = {"username": username, "password1": PASSWORD, "password2": PASSWORD}
    return client.post(invitation.get_absolute_url(), data)


def test_the_gm_makes_a_link_with_a_code_and_an_expiry(gm, client_of):
    before = timezone.now()
    text = client_of(gm).post(PAGE, {"role": "spectator", "lifetime": 24}, follow=True).text
    invitation = Invitation.objects.get(role="spectator")
    assert before <= invitation.expires - timedelta(days=1) <= timezone.now()
    assert f"http://testserver/join/{invitation.token}/" in text
    assert 'class="qr"' in text


def test_links_use_the_public_address(gm, client_of, settings):
    settings.PUBLIC_URL = "https://prival.example"
    assert f"https://prival.example/join/{invited(gm).token}/" in client_of(gm).get(PAGE).text


@pytest.mark.parametrize(
    ("address", "told"),
    [
        ("http://127.0.0.1:8000", "only on this computer"),
        ("http://localhost:8000", "only on this computer"),
        ("http://[::1]:8000", "only on this computer"),
        ("http://192.168.1.5:8000", "only on your own network"),
        ("http://laptop.local:8000", "only on your own network"),
        ("http://laptop:8000", "only on your own network"),
        ("http://prival.example.org", "without encryption"),
        ("https://prival.example.org", "from anywhere, and whoever has it"),
    ],
)
def test_the_page_says_who_can_open_a_link_and_what_to_do(gm, client_of, settings, address, told):
    settings.PUBLIC_URL = address
    text = client_of(gm).get(PAGE).text
    assert told in text
    assert ("--host 0.0.0.0" in text) is ("this computer" in told)
    assert ("--public-url" in text) is address.startswith("http:")


def test_one_link_signs_up_several_people(gm):
    invitation = invited(gm)
    for name in ("Лис", "Сова"):
        client = Client()
        assert sign_up(client, invitation, name).url == "/c/test/"
        assert get_user(client).memberships.get().role == "player"
        assert f"{name} joins the campaign (Player)" in told(gm)


def test_someone_with_an_account_logs_in_and_joins_only_by_posting(gm, client):
    user, path = (
        UserFactory(username="old", password=PASSWORD),
        invited(gm, "spectator").get_absolute_url(),
    )
    assert f"/accounts/login/?next={path}" in client.get(path).text
    page = client.post(
        "/accounts/login/", {"username": "old", "password": PASSWORD, "next": path}, follow=True
    )
    assert "Join the campaign" in page.text
    assert not user.memberships.exists()
    client.post(path)
    assert user.memberships.get().role == "spectator"


def test_a_member_keeps_their_role(gm, player, client_of):
    invitation = invited(gm, "co_gm")
    for member in (gm, player):
        assert client_of(member).post(invitation.get_absolute_url()).url == "/c/test/"
        accept(invitation, user=member.user)
        assert member.user.memberships.get().role == member.role


def test_joining_is_seen_live_and_renews_the_newcomers_stream(gm, outsider, heard_by):
    invitation = invited(gm)
    elsewhere = viewer_for(outsider, found_campaign(gm=outsider, name="Other", system="zone").slug)
    assert heard_by(elsewhere, lambda: accept(invitation, user=outsider)) == [None]
    (notice,) = heard_by(gm, lambda: sign_up(Client(), invitation))
    assert "members" in notice


@pytest.mark.parametrize("how", ["expired", "revoked", "demoted", "removed", "switched off"])
def test_a_dead_link_says_so_and_lets_nobody_in(gm, co_gm, outsider, client, client_of, how):
    invitation = invited(co_gm)
    {
        "expired": lambda: Invitation.objects.update(expires=timezone.now()),
        "revoked": lambda: client_of(gm).post(f"/c/test/invitations/{invitation.pk}/revoke/"),
        "demoted": lambda: members.change_role(gm, user_id=co_gm.user.pk, role="player"),
        "removed": lambda: members.remove_member(gm, user_id=co_gm.user.pk, revoke_invitations=False),
        "switched off": lambda: User.objects.filter(pk=co_gm.user.pk).update(is_active=False),
    }[how]()
    response = sign_up(client, invitation)
    assert response.status_code == 410
    assert "expired or been revoked" in response.text
    assert not User.objects.filter(username="Новичок").exists()
    assert invitation.token not in client_of(gm).get(PAGE).text
    with pytest.raises(Refusal):
        accept(invitation, user=outsider)


def test_promoting_someone_again_does_not_revive_their_links(gm, co_gm, client):
    invitation = invited(co_gm)
    for role in ("player", "co_gm"):
        members.change_role(gm, user_id=co_gm.user.pk, role=role)
    assert sign_up(client, invitation).status_code == 410


def test_a_former_gms_links_work_except_those_for_co_gms(gm, player):
    for_player, for_co_gm = invited(gm), invited(gm, "co_gm")
    members.hand_over(gm, user_id=player.user.pk)
    assert sign_up(Client(), for_co_gm).status_code == 410
    assert sign_up(Client(), for_player).status_code == 302


def test_a_mistyped_link_gets_advice(db, client):
    response = client.get("/join/abc/")
    assert response.status_code == 404
    assert "whole link" in response.text


def test_a_co_gm_neither_makes_nor_sees_nor_revokes_links_for_co_gms(gm, co_gm, client_of):
    invitation, client = invited(gm, "co_gm"), client_of(co_gm)
    assert client.post(PAGE, {"role": "co_gm", "lifetime": 24}).status_code == 422
    assert invitation.token not in client.get(PAGE).text
    assert client.post(f"/c/test/invitations/{invitation.pk}/revoke/").status_code == 404
    with pytest.raises(Http404):
        invited(co_gm, "co_gm")


@pytest.mark.parametrize("data", [{"role": "gm", "lifetime": 24}, {"role": "player", "lifetime": 10**30}, {}])
def test_only_the_offered_roles_and_lifetimes_are_accepted(gm, client_of, data):
    assert client_of(gm).post(PAGE, data).status_code == 422
    assert not Invitation.objects.exists()


def test_players_and_spectators_have_nothing_to_do_with_links(gm, player, spectator, client_of):
    invitation = invited(gm)
    for client in (client_of(player), client_of(spectator)):
        assert invitation.token not in client.get(PAGE).text
        assert client.post(PAGE, {"role": "player", "lifetime": 24}).status_code == 404
        assert client.post(f"/c/test/invitations/{invitation.pk}/revoke/").status_code == 404


def test_another_campaigns_gm_cannot_revoke_a_link(gm, outsider):
    other = viewer_for(outsider, found_campaign(gm=outsider, name="Other", system="zone").slug)
    with pytest.raises(Http404):
        revoke(other, invitation_id=invited(gm).pk)
