"""The process that tests/forks.py forks. Importing this loads Prival, with no site and no open database."""

import gc
import os
import runpy
import secrets
import sys
from importlib import import_module
from tempfile import TemporaryDirectory

import django
from django.conf import settings
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.test import override_settings
from django.urls import get_resolver, reverse
from django.utils import translation

from tests.servers import clean_environment, postgres_url

_ON_DEMAND = ("config.management.commands.serve", "uvicorn.protocols.http.auto", "config.templating.backend")


def _take(environment):
    os.environ.clear()
    os.environ.update(environment, DJANGO_SETTINGS_MODULE="config.settings")


def _load():
    with TemporaryDirectory() as data:
        _take(clean_environment(PRIVAL_DATA_DIR=data, DATABASE_URL=postgres_url()))
        django.setup()
        for name in _ON_DEMAND:
            import_module(name)
        MigrationLoader(None)
        for language, _name in settings.LANGUAGES:
            with translation.override(language):
                reverse("admin:index")
                get_resolver().resolve("/admin/")


def settle_in(environment):
    """In a fork: take the settings that a start in this environment would have."""
    _take(environment)
    fresh = runpy.run_module("config.settings")
    connection.settings_dict.update(fresh.pop("DATABASES")["default"])
    changed = {
        key: value for key, value in fresh.items() if key.isupper() and value != getattr(settings, key)
    }
    override_settings(**changed).enable()
    import_module("campaigns.updates.relay")._ORIGIN = secrets.token_hex(8)
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8")


sys.dont_write_bytecode = False
gc.disable()
_load()
gc.freeze()
gc.enable()
