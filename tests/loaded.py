"""The process that tests/forks.py forks.

Importing this loads Prival and opens the demo's main pages, so that each fork has their templates, queries
and pictures ready. The demo's rows are then forgotten, as after a restore.
"""

import gc
import html
import os
import re
import runpy
import secrets
import sys
from importlib import import_module
from itertools import product
from pathlib import Path

import django
from django.conf import settings
from django.db import connection
from django.test import Client, override_settings
from django.urls import reverse
from django.utils import translation

from tests.servers import clean_environment, postgres_url

_ON_DEMAND = ("uvicorn.protocols.http.auto", "snowballstemmer")
_QUICK_HASHER = "django.contrib.auth.hashers.MD5PasswordHasher"
_CELL_PIXELS = 16  # of drawn ground, at which no browser test looks
_LINKED = re.compile(r'(?:<img [^>]*?src|data-overview|class="actor-name" href)="(/c/[^"]+)"')
_TILES = re.compile(r'data-tile="([^"]+)" data-tiles="([^"]+)"')


def _take(environment):
    os.environ.clear()
    os.environ.update(environment, DJANGO_SETTINGS_MODULE="config.settings")


def _addresses_in(table):
    yield from _LINKED.findall(table)
    for address, tiles in _TILES.findall(table):
        yield from ("{}at={},{}&v={}".format(address, *tile.split(",")) for tile in tiles.split())


def _open_pages(sessions):
    """One that is broken is left to the tests that open it."""
    client = Client(raise_request_exception=False, headers={"Host": "localhost", "Accept-Language": "en"})
    for user, game in product(("gm", "player1", "player2"), ("zone", "horror")):
        client.cookies["sessionid"], home = sessions[user], f"/c/demo-{game}/"
        for address in {*_addresses_in(client.get(home).text), f"{home}news/", f"{home}journal/"}:
            client.get(html.unescape(address))


def _spare_work():
    """Each of these is done in full by tests that are about it."""
    import_module("config.management.commands.serve")._migrate = lambda: None  # its original has started
    import_module("archives.adventure.bundled").built = import_module("tests.adventures").built_once
    drawing = import_module("scenes.pictures.drawing")
    draw = drawing.draw
    drawing.draw = lambda look, dots, corner, cells, scale=_CELL_PIXELS: draw(
        look, dots, corner, cells, min(scale, _CELL_PIXELS)
    )


def _load():
    original = Path(os.environ["PRIVAL_ORIGINAL"])
    _take(clean_environment(PRIVAL_DATA_DIR=os.environ["PRIVAL_DATA_DIR"], DATABASE_URL=postgres_url()))
    django.setup()
    for name in _ON_DEMAND:
        import_module(name)
    _spare_work()
    for language, _name in settings.LANGUAGES:  # Django lists its routes anew for each
        with translation.override(language):
            reverse("admin:index")
    demo = import_module("tests.originals").Original(original)
    with demo.connected():
        _open_pages(demo.sessions)
    import_module("campaigns.memory").forget_all()


def settle_in(environment):
    """In a fork: take the settings that a start in this environment would have."""
    _take(environment)
    fresh = runpy.run_module("config.settings")
    connection.settings_dict.update(fresh.pop("DATABASES")["default"])
    fresh["PASSWORD_HASHERS"] = [_QUICK_HASHER, *settings.PASSWORD_HASHERS]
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
gc.collect()
gc.freeze()
gc.enable()
