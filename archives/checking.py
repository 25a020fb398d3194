"""Rows from a file that anyone may have written: their shapes, their references, and fresh ids for them."""

import json
import math
import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from archives.tables import Row, Table, columns
from archives.zips import NEWER, Reader, damaged
from campaigns.engine import Refusal
from campaigns.models import Entry
from campaigns.models.journal import ROW_SCHEMA
from campaigns.models.shapes import Source, misfit
from campaigns.models.tracked import new_id

DEEPEST = 20
ID = re.compile(r"(?<![0-9a-f])[0-9a-f]{16}(?![0-9a-f])")
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_NO_GAME = Source("", {})
_CALL = columns(Entry)["call"]  # one that does not fit is dropped: see archives.campaign.journal


def fault(where: object) -> Refusal:
    return damaged(_("%(where)s is not as it should be.") % {"where": where})


def _cause(error: Any) -> str:
    if error["type"] == "missing":
        return _("a value is missing")
    if error["type"] == "extra_forbidden":
        return _("this key is unknown here, and a newer version of Prival may have written it")
    if error["type"].endswith("_type"):
        text = _("%(value)s is of the wrong type")
    elif error["type"].startswith(("greater_", "less_")):
        text = _("%(value)s is out of range")
    elif error["type"] in ("too_short", "too_long"):
        text = _("%(value)s has the wrong number of parts")
    else:
        text = _("%(value)s is not allowed here")
    return text % {"value": Truncator(json.dumps(error["input"], ensure_ascii=False)).chars(60)}


def _check_shape(field: Any, value: Any, source: Source) -> None:
    if error := misfit(field, value, source):
        path = [str(step)[:40] for step in (field, *error["loc"]) if step != "[key]"]
        raise damaged(f"{'.'.join(path)}: {_cause(error)}.")


def check_version(reader: Reader, labels: Collection[str]) -> None:
    schema = reader.manifest.get("rows")
    if not isinstance(schema, int):
        raise fault("manifest.rows")
    if schema > ROW_SCHEMA:
        raise Refusal(NEWER)
    if unknown := set(reader.tables) - set(labels):
        raise _unknown(min(unknown))


def _unknown(name: str) -> Refusal:
    text = _("The file holds %(name)r, which is unknown here. A newer version of Prival may have made it.")
    return Refusal(text % {"name": name[:100]})


def _storable(value: Any, depth: int = 0) -> bool:
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        return depth < DEEPEST and all(_storable(inner, depth + 1) for inner in value)
    if isinstance(value, str):
        return not _UNSTORABLE.search(value)
    return not isinstance(value, int | float) or (abs(value) < 2**63 and math.isfinite(value))


def checked_value(field: Any, value: Any, source: Source = _NO_GAME) -> Any:
    if value is None and field.null:
        return None
    if value is None or not _storable(value):
        raise fault(field)
    if field is not _CALL:
        _check_shape(field, value, source)
    if isinstance(field, models.JSONField):
        return value
    try:
        cleaned = field.to_python(value)
        field.run_validators(cleaned)
    except (ValidationError, TypeError, ValueError):
        raise fault(field) from None
    is_odd_choice = field.choices and cleaned != "" and cleaned not in dict(field.flatchoices)
    if isinstance(value, dict | list) or is_odd_choice:
        raise fault(field)
    return value if isinstance(field, models.DateField | models.DecimalField) else cleaned


class NewIds:
    """A fresh id for each in the file, in the same order, since some lists are sorted by id.

    Those in `keeping` get the ids that it gives instead.
    """

    def __init__(
        self,
        rows: Iterable[tuple[Table, Any]],
        game: str,
        *,
        for_player: bool = False,
        keeping: Mapping[str, str] | None = None,
    ) -> None:
        self.game, self.for_player = game, for_player
        models_of: dict[str, Table] = {}
        for model, key in rows:
            if (
                not (isinstance(key, str) and ID.fullmatch(key))
                or models_of.setdefault(key, model) is not model
            ):
                raise fault(f"{model._meta.label}.id")
        self._fresh = dict(zip(sorted(models_of), sorted(new_id() for _old in models_of), strict=True))
        self._fresh.update(keeping or {})
        self.models = {self._fresh[key]: model for key, model in models_of.items()}

    def renamed(self, value: Any) -> Any:
        """Ids also occur inside JSON: as values, as keys, and as parts of the names of dice."""
        if isinstance(value, str):
            return ID.sub(lambda found: self._fresh.get(found[0], found[0]), value)
        if isinstance(value, dict):
            return {self.renamed(key): self.renamed(inner) for key, inner in value.items()}
        return [self.renamed(inner) for inner in value] if isinstance(value, list) else value

    def checked(self, model: Table, given: Any, outside: Collection[Table]) -> Row:
        """A whole row with fresh ids. It points only at rows of this file, and at the `outside` tables."""
        if not isinstance(given, dict):
            raise fault(model._meta.label)
        fields, row, source = columns(model), {}, Source(self.game, given, self.for_player)
        if unknown := set(given) - set(fields):
            raise _unknown(f"{model._meta.label}.{min(unknown)}")
        for name, field in fields.items():
            if isinstance(field, models.AutoField):
                continue
            # A field that is newer than the file takes its default.
            value = given[name] if name in given else field.get_default()
            value = self.renamed(checked_value(field, value, source))
            target = model if field.primary_key else field.related_model
            if (
                target
                and target not in outside
                and value is not None
                and self.models.get(value) is not target
            ):
                raise damaged(_("%(where)s points at something that is not in the file.") % {"where": field})
            row[name] = value
        return row
