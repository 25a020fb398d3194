import errno

import pytest
from django.db import OperationalError
from django_htmx.middleware import HtmxMiddleware

from config.middleware import MOST_CLIENTS, Allowance, storage_fault
from tests.factories import UserFactory

LOGIN = "/accounts/login/"


def test_pages_allow_only_the_sites_own_scripts_and_styles(db, client):
    for path in (LOGIN, "/admin/login/", "/nothing-here/"):
        policy = client.get(path)["Content-Security-Policy"]
        assert "default-src 'self';" in policy
        assert "unsafe" not in policy


def test_ten_wrong_passwords_lock_that_name_from_that_address_in_any_letter_case(db, client):
    UserFactory(username="Сова", password="right")
    for name in ("Сова", "СОВА") * 5:
        client.post(LOGIN, {"username": name, "password": "wrong"})
    locked = client.post(LOGIN, {"username": "сова", "password": "right"})
    assert locked.status_code == 429
    assert "Wait 10 minutes" in locked.text
    elsewhere = client.post(LOGIN, {"username": "сова", "password": "right"}, REMOTE_ADDR="127.0.0.2")
    assert elsewhere.status_code == 302


def test_an_allowance_refills_evenly_and_stays_bounded():
    allowance = Allowance(per_minute=2)
    assert [allowance.wait_for("a", now) for now in (0, 0, 0, 15, 30, 30)] == [0, 0, 30, 15, 0, 30]
    for client in range(MOST_CLIENTS + 5):
        allowance.wait_for(client, 30)
    assert len(allowance._clients) == MOST_CLIENTS


def test_a_flood_from_one_account_is_turned_away_and_others_play_on(settings, gm, player, client_of):
    settings.REQUESTS_A_MINUTE = 1
    client = client_of(player, htmx=True)
    answers = [client.get("/c/test/cursor/") for _ in range(2)]
    assert [answer.status_code for answer in answers] == [200, 429]
    assert answers[1].text == "Too many requests. Wait a moment and try again."
    client.force_login(gm.user)
    assert client.get("/c/test/cursor/").status_code == 200


@pytest.mark.parametrize(
    ("error", "status"),
    [
        (OperationalError("database or disk is full"), 507),
        (OperationalError('could not extend file "base/5/1": No space left on device'), 507),
        (OSError(errno.ENOSPC, "No space left on device"), 507),
        (OperationalError("server closed the connection unexpectedly"), 503),
        (OSError(errno.EACCES, "Permission denied"), None),
    ],
)
def test_a_failing_store_is_named_and_other_errors_are_left_alone(rf, error, status):
    answer = HtmxMiddleware(lambda request: storage_fault(request, error))(rf.post("/"))
    assert getattr(answer, "status_code", None) == status
