"""The first admin, logging in, the profile and the list of campaigns."""

import pytest
from django.contrib.auth import get_user
from django.test import Client

from campaigns.actions.accounts import sign_up
from campaigns.actions.founding import found_campaign
from campaigns.actions.setup import create_first_admin, setup_path
from campaigns.engine import Refusal
from campaigns.models import Campaign, User
from tests.factories import UserFactory

pytestmark = pytest.mark.django_db

PASSWORD = "rusty-bolt-42"
HINT = "open the link printed in the console"


def account(username, password=PASSWORD, again=None):
    return {"username": username, "password1": password, "password2": again or password}


def test_the_setup_link_creates_the_admin_and_leads_to_a_first_campaign(client):
    response = client.post(setup_path(), account("Хозяин"))
    assert response.url == "/campaigns/new/"
    admin = get_user(client)
    assert (admin.username, admin.is_superuser, admin.is_staff) == ("Хозяин", True, True)
    assert setup_path() is None


def test_the_setup_link_works_once_even_if_the_site_loses_its_admin(client):
    path = setup_path()
    client.post(path, account("owner"))
    assert Client().post(path, account("late")).status_code == 404
    assert not create_first_admin(token=path.split("/")[2], user=User(username="late"))
    User.objects.update(is_superuser=False)
    assert Client().post(path, account("late")).status_code == 404
    assert User.objects.count() == 1


def test_another_sites_setup_link_does_not_work(client, settings):
    path = setup_path()
    settings.SECRET_KEY = "another site"
    assert client.post(path, account("owner")).status_code == 404


@pytest.mark.parametrize("page", ["/", "/accounts/login/"])
def test_until_there_is_an_admin_the_site_points_to_the_console(client, page):
    text = client.get(page).text
    assert HINT in text
    assert setup_path() not in text
    UserFactory(username="owner", admin=True)
    assert HINT not in client.get(page, follow=True).text


@pytest.mark.parametrize(
    ("data", "field"),
    [
        (account("пётр"), "username"),
        (account("ПЕТР"), "username"),
        (account("Пётр"), "username"),
        (account("two words"), "username"),
        (account("nul\0"), "username"),
        (account("x" * 151), "username"),
        (account(""), "username"),
        (account("new", "short"), "password2"),
        (account("new", "password"), "password2"),
        (account("new", again="something else"), "password2"),
    ],
)
def test_a_bad_sign_up_gets_one_error_beside_its_field(client, data, field):
    UserFactory(username="Пётр")
    response = client.post(setup_path(), data)
    assert response.status_code == 422
    assert list(response.context["form"].errors) == [field]
    assert User.objects.count() == 1


def test_a_refused_name_does_not_cost_the_password(client):
    assert client.post(setup_path(), account("two words")).text.count(f'value="{PASSWORD}"') == 2


def test_a_name_taken_after_the_form_was_checked_is_refused():
    UserFactory(username="Игрок")
    with pytest.raises(Refusal):
        sign_up(User(username="игрок"))


@pytest.mark.parametrize(("name", "typed"), [("сталкер", "Сталкер"), ("gm", "Gm "), ("Ёж", "еж")])
def test_logging_in_forgives_a_phones_keyboard(client, name, typed):
    user = UserFactory(username=name, password=PASSWORD)
    assert client.post("/accounts/login/", {"username": typed, "password": PASSWORD}).url == "/"
    assert get_user(client) == user


def test_a_wrong_password_is_named_and_the_username_kept(client):
    UserFactory(username="сталкер", password=PASSWORD)
    text = client.post("/accounts/login/", {"username": "сталкер", "password": PASSWORD.upper()}).text
    assert "Wrong username or password" in text
    assert 'value="сталкер"' in text


@pytest.mark.parametrize("path", ["/accounts/logout/", "/admin/logout/"])
def test_logging_out_takes_a_post_and_ends_the_stream(player, client_of, heard_by, path):
    client = client_of(player)
    assert client.get(path).status_code == 405
    assert heard_by(player, lambda: client.post(path)) == [None]
    assert get_user(client).is_anonymous


@pytest.mark.parametrize(
    "path", ["/accounts/ping/", "/accounts/profile/", "/accounts/password/", "/campaigns/new/"]
)
def test_account_pages_need_a_login(client, outsider, client_of, path):
    assert client.get(path).url == f"/accounts/login/?next={path}"
    assert client_of(outsider).get(path).status_code == 200


def test_a_display_name_is_shown_to_others_as_text(gm, player, client_of):
    client_of(player).post("/accounts/profile/", {"name": "<b>Лис</b>"})
    assert "&lt;b&gt;Лис&lt;/b&gt;" in client_of(gm).get("/c/test/members/").text


def test_home_lists_only_my_campaigns_with_my_role(spectator, outsider, client_of):
    found_campaign(gm=outsider, name="Elsewhere", system="zone")
    response = client_of(spectator).get("/")
    assert [(seat.campaign.name, seat.role) for seat in response.context["seats"]] == [("Test", "Spectator")]
    assert "Elsewhere" not in response.text


def test_an_empty_home_says_what_to_do(outsider, client_of):
    text = client_of(outsider).get("/").text
    assert "Start a campaign" in text
    assert "invitation link" in text


def test_anyone_logged_in_starts_a_campaign_and_goes_on_to_invite(outsider, client_of):
    response = client_of(outsider).post("/campaigns/new/", {"name": "Тёмная долина", "system": "zone"})
    assert response.url == "/c/temnaya-dolina/members/"
    assert outsider.memberships.get().role == "gm"


@pytest.mark.parametrize(("name", "system"), [(" ", "zone"), ("x" * 81, "zone"), ("Fine", "chess")])
def test_a_campaign_needs_a_name_and_a_known_game(outsider, client_of, name, system):
    assert client_of(outsider).post("/campaigns/new/", {"name": name, "system": system}).status_code == 422
    assert not Campaign.objects.exists()
