"""A mistyped `spec.get("pakc")` finds nothing, and mypy allows it even of a TypedDict."""

import re
from pathlib import Path

from django.apps import apps

from campaigns.models.shapes import adapter_of
from inventory.models.catalogue import catalogue_of
from inventory.models.shapes import spec_keys
from rules.games import GAMES
from tests.servers import ROOT

_READS = {
    "py": re.compile(r'spec(?:\[|\.get\()"(\w+)"|"(\w+)" (?:not )?in [\w.]*spec\b'),
    "html": re.compile(r'\bspec(?:\[|\.get\()"(\w+)"|\bspec\.(\w+)\b(?!\()'),
}


def _keys_in(schema):
    if isinstance(schema, dict):
        yield from schema["fields"] if schema.get("type") == "typed-dict" else ()
        schema = list(schema.values())
    for part in schema if isinstance(schema, list) else ():
        yield from _keys_in(part)


def keys_of(game):
    columns = [
        column for model in apps.get_models() for column in model._meta.fields if column.name == "spec"
    ]
    schemas = [adapter_of(column.shape, game).core_schema for column in columns]
    return {*_keys_in(schemas), *spec_keys(*catalogue_of(game))}


def reads(kind):
    own = [Path(app.path) for app in apps.get_app_configs() if Path(app.path).parent == ROOT]
    for folder in own if kind == "py" else [ROOT / "templates"]:
        for path in folder.rglob(f"*.{kind}"):
            for found in _READS[kind].finditer(path.read_text("utf-8")):
                yield path.relative_to(ROOT), found[found.lastindex]


def test_a_key_that_is_read_from_a_spec_is_one_that_its_game_may_store():
    known, found = {game: keys_of(game) for game in GAMES}, [*reads("py"), *reads("html")]
    assert found
    assert [
        f"{path}: {key}"
        for path, key in found
        if not any(key in known[game] for game in set(GAMES) & set(path.parts) or GAMES)
    ] == []
