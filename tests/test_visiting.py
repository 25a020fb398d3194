"""A walk's visitor spares a request only when the site could not tell it from an earlier one."""

import pytest
from django.http import HttpResponse
from django.urls import path

from campaigns.models import User
from campaigns.views.base import is_htmx
from tests.factories import UserFactory
from tests.visiting import Visitor, visit

pytestmark = [pytest.mark.django_db, pytest.mark.urls(__name__)]

READERS = {
    "field": lambda request: request.POST.get("a"),
    "choices": lambda request: request.POST.getlist("a"),
    "presence": lambda request: "b" in request.POST,
    "form": lambda request: sorted(request.POST.lists()),
    "query": lambda request: request.GET["q"],
    "address": lambda request: request.get_full_path(),
    "htmx": is_htmx,
    "header": lambda request: request.META.get("HTTP_HX_REQUEST"),
    "method": lambda request: request.method,
    "nothing": lambda request: None,
}
REQUESTS = [
    ("POST", "q=1", {"a": "1"}, {}),
    ("POST", "q=1", {"a": "2"}, {}),
    ("POST", "q=1", {"a": ["2", "1"]}, {}),
    ("POST", "q=1", {"a": "1", "b": ""}, {}),
    ("POST", "q=2", {"a": "1"}, {}),
    ("POST", "q=1", {"a": "1"}, {"HX-Request": "true"}),
    ("GET", "q=1", None, {}),
]
urlpatterns = [
    path("crash", lambda request: 1 / 0),
    path("write", lambda request: HttpResponse(UserFactory(username="new").username)),
    path("body", lambda request: HttpResponse(request.body)),
    path("<name>", lambda request, name: HttpResponse(repr(READERS[name](request)))),
]


def answers(visitor_for_each, name):
    return [
        visitor_for_each().visit(method, f"/{name}?{query}", data, headers=headers)
        for method, query, data, headers in REQUESTS
    ]


@pytest.mark.parametrize("name", READERS)
def test_it_answers_as_one_that_remembers_nothing(client, name):
    visitor = Visitor(client)
    spared, afresh = answers(lambda: visitor, name), answers(lambda: Visitor(client), name)
    assert [seen.body for seen in spared] == [seen.body for seen in afresh]


def test_what_nothing_reads_is_not_sent_again(client):
    visitor = Visitor(client)
    assert len(set(map(id, answers(lambda: visitor, "nothing")))) == 2  # a POST and a GET


def test_a_crash_is_raised_and_a_write_is_seen_and_taken_back(client):
    with pytest.raises(ZeroDivisionError):
        visit(client, "GET", "/crash")
    assert visit(client, "POST", "/write").wrote == {"campaigns_user"}
    assert not User.objects.exists()


def test_a_view_that_reads_the_unwatched_body_fails_the_walk(client):
    with pytest.raises(Exception, match="cannot access body"):
        Visitor(client).visit("POST", "/body", {"a": "1"})
