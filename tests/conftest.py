"""The fixed cast: a campaign with a GM, two players and a spectator, and an outsider."""

import gc
import shutil
from copy import copy, deepcopy
from functools import cache, lru_cache

import pytest
from django.contrib.auth.backends import ModelBackend
from django.contrib.sessions.backends.db import SessionStore
from django.core.files.storage import default_storage
from django.core.management.sql import emit_post_migrate_signal
from django.db import connection
from django.db.migrations.state import ProjectState
from django.test import Client
from django.test.signals import template_rendered
from django.urls import get_resolver
from django.utils import translation
from hypothesis import settings

from campaigns.models import Role, User
from campaigns.viewer import viewer_for
from config.templating.backend import Template
from tests import order, originals
from tests.adventures import built_once
from tests.factories import CampaignFactory, MembershipFactory, UserFactory
from tests.memory import assert_memory_is_true
from tests.walking import addresses

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if hasattr(config, "workerinput"):
        items.sort(key=order.rank)
    gc.freeze()  # all that is loaded by now stays, so no collection need scan it


@pytest.fixture(scope="session")
def django_db_setup(django_test_environment, django_db_blocker):
    """In place of pytest-django's, which would migrate anew in every process."""
    with originals.tables().connected():
        with django_db_blocker.unblock():
            emit_post_migrate_signal(0, False, connection.alias)
        yield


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
    return CampaignFactory()


def _member(campaign, name, role):
    seat = MembershipFactory(campaign=campaign, user__username=name, role=role)
    return viewer_for(seat.user, campaign.slug)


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
    return UserFactory(username="stranger")


@pytest.fixture(scope="session")
def demo_original(django_db_setup):
    return originals.walked_demo()


@pytest.fixture
def _on_the_demo(demo_original, monkeypatch):
    # A walk asks for one address many times running.
    monkeypatch.setattr(get_resolver(), "resolve", lru_cache(8)(get_resolver().resolve))
    shutil.copytree(demo_original.data / "uploads", default_storage.location, dirs_exist_ok=True)
    with demo_original.connected():
        yield


@pytest.fixture
def demo(_on_the_demo, db):
    """Like `db`, but the database holds the demo, with what `tests.demo_site` adds."""


@pytest.fixture
def still_accounts(monkeypatch):
    """For a walk, whose visits are all rolled back: Django looks up each session and account only once."""
    sessions, users = {}, cache(ModelBackend().get_user)

    def load(store, look_up=SessionStore.load):
        if store.session_key not in sessions:
            sessions[store.session_key] = look_up(store)
        return deepcopy(sessions[store.session_key])

    monkeypatch.setattr(SessionStore, "load", load)
    monkeypatch.setattr(ModelBackend, "get_user", lambda backend, user_id: copy(users(user_id)))


@pytest.fixture
def ready_adventures(monkeypatch):
    """Our own adventures are brought in as usual, but not built anew."""
    monkeypatch.setattr("archives.adventure.bundled.built", built_once)


@pytest.fixture
def quick_migrations(monkeypatch):
    """At each step Django builds anew only the model that changes, and not all that it is related to.

    A data migration still gets them all. test_played_site.py takes the steps as a real site does.
    """

    def only_itself(state, app_label, model_name, delay=False):
        state.is_delayed = True
        return {(app_label, model_name)}

    monkeypatch.setattr(ProjectState, "_find_reload_model", only_itself)


@pytest.fixture
def addresses_in(demo, demo_original):
    """`addresses_in(campaign)` is `tests.walking.addresses`, found once for all the walks."""
    return lambda campaign: demo_original.fact(campaign.slug, lambda: addresses(campaign))


@pytest.fixture(scope="session")
def empty_site():
    """A site after its first start, for `Site(copy_of=empty_site)`."""
    return originals.empty_site()


@pytest.fixture(scope="session")
def demo_site():
    """The same with the demo, and its accounts logged in."""
    return originals.demo_site()


@pytest.fixture
def client_of():
    """`client_of(viewer or user, htmx=True)` is a logged-in test client."""

    def make(who, htmx=False):
        client = Client(headers={"HX-Request": "true"} if htmx else {})
        client.force_login(getattr(who, "user", who))
        return client

    return make
