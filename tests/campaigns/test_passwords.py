"""Changing a password, reset links, and what Django admin allows."""

from io import StringIO

import pytest
from django.contrib.auth import get_user
from django.contrib.auth.models import Permission
from django.core.management import CommandError, call_command
from django.test import Client

from campaigns.actions.accounts import reset_link
from campaigns.models import User
from tests.factories import UserFactory

OLD, NEW = "rusty-bolt-42", "fresh-filter-7"
CHOSEN = {"new_password1": NEW, "new_password2": NEW}
USERS = "/admin/campaigns/user/"


@pytest.fixture
def admin(db):
    return UserFactory(username="Хозяин", admin=True)


@pytest.fixture
def user(player):
    player.user.set_password(OLD)
    player.user.save()
    return player.user


def test_changing_a_password_logs_out_only_the_other_devices(user, player, client_of, heard_by):
    here, elsewhere = client_of(user), client_of(user)
    assert heard_by(player, lambda: here.post("/accounts/password/", {"old_password": OLD, **CHOSEN})) == [
        None
    ]
    assert get_user(here).check_password(NEW)
    assert get_user(elsewhere).is_anonymous


def test_changing_a_password_needs_the_old_one(user, client_of):
    response = client_of(user).post("/accounts/password/", {"old_password": "guess", **CHOSEN})
    assert list(response.context["form"].errors) == ["old_password"]


def test_an_admins_reset_link_sets_a_password_once(admin, user, player, client, client_of, heard_by):
    page = f"{USERS}{user.pk}/reset-link/"
    assert page in client_of(admin).get(USERS).text
    assert page in client_of(admin).get(f"{USERS}{user.pk}/change/").text
    link = client_of(admin).get(page).context["link"]
    assert client.get(link).status_code == 200  # a messenger's preview does not spend it
    assert heard_by(player, lambda: client.post(link, CHOSEN)) == [None]
    assert get_user(client).check_password(NEW)
    assert "used or has expired" in Client().post(link, CHOSEN).text


def test_a_reset_link_expires(user, client, settings):
    path, _expires = reset_link(user)
    settings.PASSWORD_RESET_TIMEOUT = -1
    assert client.post(path, CHOSEN).status_code == 404


def test_a_reset_link_opens_only_its_own_account(admin, user, client):
    token = reset_link(user)[0].split("/")[-2]
    for other in (admin.pk, 10**30):
        assert client.post(f"/accounts/reset/{other}/{token}/", CHOSEN).status_code == 404


def test_only_a_superuser_issues_reset_links_or_edits_users(gm, user, outsider, client_of):
    outsider.is_staff = True
    outsider.save()
    outsider.user_permissions.set(Permission.objects.all())
    page = f"{USERS}{user.pk}/reset-link/"
    assert client_of(gm).get(page).url.startswith("/admin/login/")
    assert client_of(outsider).get(page).status_code == 404
    assert client_of(outsider).get(f"{USERS}{user.pk}/change/").status_code == 403


def test_a_lone_admin_gets_a_link_from_the_command_line(admin, client):
    out = StringIO()
    call_command("reset_link", "хозяин", stdout=out, stderr=StringIO())
    client.post(out.getvalue().strip(), CHOSEN)
    assert get_user(client) == admin


def test_the_command_lists_the_admins_for_an_unknown_name(admin, user):
    with pytest.raises(CommandError, match=r"no user named nobody\. Admins: Хозяин\.$"):
        call_command("reset_link", "nobody")


def test_switching_an_account_off_ends_its_stream_and_its_links(admin, user, player, client_of, heard_by):
    path, _expires = reset_link(user)
    page, client = f"{USERS}{user.pk}/change/", client_of(admin)
    assert heard_by(player, lambda: client.post(page, {"username": user.username})) == [None]
    assert Client().get(path).status_code == 404
    with pytest.raises(CommandError, match="switched off"):
        call_command("reset_link", user.username)


def test_admins_cannot_lock_themselves_out(admin, client_of):
    client_of(admin).post(f"{USERS}{admin.pk}/change/", {"username": "owner"})
    assert User.objects.filter(username="owner", is_active=True, is_staff=True, is_superuser=True).exists()


def test_admin_finds_a_name_in_another_case(admin, user, client_of):
    assert list(client_of(admin).get(USERS, {"q": "ХОЗ"}).context["cl"].result_list) == [admin]


@pytest.mark.parametrize("name", ["хозяин", "KEEPER"])
def test_admin_refuses_a_taken_name_in_another_case(admin, user, client_of, name):
    for page in (f"{USERS}add/", f"{USERS}{user.pk}/change/"):
        response = client_of(admin).post(page, {"username": name, "password1": NEW, "password2": NEW})
        assert list(response.context["adminform"].form.errors) == ["username"]


def test_admin_shows_campaigns_but_changes_and_deletes_nothing(admin, campaign, user, client_of):
    client, page = client_of(admin), f"/admin/campaigns/campaign/{campaign.pk}/"
    assert "keeper" in client.get(f"{page}change/").text
    for path in (f"{page}change/", f"{page}delete/", f"{USERS}{user.pk}/delete/"):
        assert client.post(path, {"name": "Other", "post": "yes"}).status_code == 403
