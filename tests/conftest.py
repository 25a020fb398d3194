"""The fixed cast: a campaign with a GM, two players and a spectator, and an outsider."""

import pytest
from django.db import connection, transaction
from django.test import Client
from django.test.signals import template_rendered
from django.utils import translation
from hypothesis import settings

from campaigns.actions.founding import found_campaign
from campaigns.models import Membership, Role, User
from campaigns.viewer import viewer_for
from config.templating.backend import Template
from tests.demo_site import build_demo
from tests.memory import assert_memory_is_true
from tests.servers import Site

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def english():
    with translation.override("en"):
        yield


@pytest.fixture(autouse=True)
def response_context(monkeypatch):
    """Django fills in `response.context` only for templates in its own language."""
    render = Template.render

    def announced(self, context=None, request=None):
        template_rendered.send(sender=self, template=self.template, context=context or {})
        return render(self, context, request)

    monkeypatch.setattr(Template, "render", announced)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Whatever a test did, the rows that it left in memory are those in the database."""
    yield
    if "db" in item.fixturenames and connection.in_atomic_block and not connection.needs_rollback:
        assert_memory_is_true()


@pytest.fixture
def campaign(db):
    return found_campaign(gm=User.objects.create_user("keeper"), name="Test", system="zone")


def _member(campaign, name, role):
    user = User.objects.create_user(name)
    Membership.objects.create(campaign=campaign, user=user, role=role)
    return viewer_for(user, campaign.slug)


@pytest.fixture
def gm(campaign):
    return viewer_for(User.objects.get(username="keeper"), campaign.slug)


@pytest.fixture
def player(campaign):
    return _member(campaign, "first", Role.PLAYER)


@pytest.fixture
def teammate(campaign):
    return _member(campaign, "second", Role.PLAYER)


@pytest.fixture
def spectator(campaign):
    return _member(campaign, "watcher", Role.SPECTATOR)


@pytest.fixture
def outsider(db):
    return User.objects.create_user("stranger")


@pytest.fixture
def demo(db):
    build_demo()


@pytest.fixture(scope="module")
def _demo_rows(django_db_setup, django_db_blocker):
    around_the_module = transaction.atomic()
    with django_db_blocker.unblock():
        around_the_module.__enter__()
    try:
        with django_db_blocker.unblock():
            build_demo()
        yield
    finally:
        with django_db_blocker.unblock():
            transaction.set_rollback(True)
            around_the_module.__exit__(None, None, None)


@pytest.fixture
def shared_demo(_demo_rows, db):
    """For a module whose every test needs the demo: it is built once, and each test finds it as new."""


@pytest.fixture(scope="session")
def empty_site():
    """A site after its first start, for `Site(copy_of=empty_site)`."""
    with Site() as site:
        site.stop()
        yield site


@pytest.fixture(scope="session")
def demo_site(empty_site):
    """The same with the demo, and its accounts logged in."""
    with Site("--demo", copy_of=empty_site) as site:
        site.session_of("gm")
        site.stop()
        yield site


@pytest.fixture
def client_of():
    """`client_of(viewer or user, htmx=True)` is a logged-in test client."""

    def make(who, htmx=False):
        client = Client(headers={"HX-Request": "true"} if htmx else {})
        client.force_login(getattr(who, "user", who))
        return client

    return make
