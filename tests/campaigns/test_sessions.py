"""Our own reading of sessions and accounts does what Django's does."""

import pytest
from django.contrib.auth import BACKEND_SESSION_KEY, get_user
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.utils import timezone

from campaigns.models import User


def test_a_session_of_an_earlier_release_stays_logged_in(gm, client_of):
    client = client_of(gm)
    stored = SessionStore(client.session.session_key)
    stored[BACKEND_SESSION_KEY] = "django.contrib.auth.backends.ModelBackend"
    stored.save()
    assert client.get("/c/test/").status_code == 200


def test_an_account_is_read_whole(gm, client_of):
    user = get_user(client_of(gm))
    [stored] = User.objects.values()
    assert {name: vars(user)[name] for name in stored} == stored


@pytest.mark.parametrize(
    "end",
    [
        lambda: Session.objects.update(expire_date=timezone.now()),
        lambda: Session.objects.all().delete(),
        lambda: Session.objects.update(session_data="damaged"),
        lambda: User.objects.update(is_active=False),
        lambda: User.objects.update(password="another"),
        lambda: User.objects.all().delete(),
    ],
    ids=["expired", "deleted", "damaged", "account closed", "password changed", "account deleted"],
)
def test_a_session_ends_at_once(outsider, client_of, end):
    client = client_of(outsider)
    assert client.get("/accounts/profile/").status_code == 200
    end()
    assert client.get("/accounts/profile/").status_code == 302
