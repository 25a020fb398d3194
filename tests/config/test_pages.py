"""Error pages, and collecting static files."""

import pytest
from django.core.exceptions import PermissionDenied
from django.test import Client
from django.urls import path

from config.assets import collect_if_changed

RUSSIAN = {"Accept-Language": "ru"}


def failing(request, error):
    raise error("an inner detail")


urlpatterns = [
    path("broken/", failing, {"error": RuntimeError}),
    path("forbidden/", failing, {"error": PermissionDenied}),
]


@pytest.mark.urls(__name__)
@pytest.mark.parametrize(
    ("method", "address", "host", "status", "heading"),
    [
        ("get", "/", "elsewhere.test", 400, "Сервер не может принять этот запрос"),
        ("post", "/broken/", "localhost", 403, "Форма устарела"),
        ("get", "/forbidden/", "localhost", 403, "Такой страницы нет"),
        ("get", "/missing/", "localhost", 404, "Такой страницы нет"),
        ("get", "/broken/", "localhost", 500, "На сервере что-то сломалось"),
    ],
)
def test_an_error_page_is_styled_and_translated_and_needs_no_database(method, address, host, status, heading):
    client = Client(enforce_csrf_checks=True, raise_request_exception=False, headers=RUSSIAN)
    response = getattr(client, method)(address, headers={"Host": host})

    assert response.status_code == status
    assert f"<h1>{heading}</h1>" in response.text and "css/base.css" in response.text
    assert "an inner detail" not in response.text


def test_someone_elses_campaign_looks_the_same_as_none(campaign, outsider, client_of):
    client = client_of(outsider)
    forbidden, missing = client.get(f"/c/{campaign.slug}/journal/"), client.get("/c/nothing/journal/")
    assert (forbidden.status_code, forbidden.content) == (404, missing.content)


def test_a_changed_file_is_collected_under_a_new_name(settings, tmp_path):
    source = tmp_path / "source"
    source.mkdir()
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATICFILES_DIRS, settings.STATIC_ROOT = [source], tmp_path / "collected"

    def collect(text):
        (source / "site.css").write_text(text)
        collect_if_changed()
        (hashed,) = settings.STATIC_ROOT.glob("site.*.css")
        return hashed.name, hashed.read_text()

    (old_name, _old), (new_name, new) = collect("a {}"), collect("b {}")
    assert new_name != old_name and new == "b {}"
