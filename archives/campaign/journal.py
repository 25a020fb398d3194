"""The shapes of an imported journal entry."""

from inspect import signature
from typing import Any

from django.conf import settings

from archives.checking import fault
from archives.tables import Row
from campaigns.engine.perform import ACTIONS, AMENDABLE
from campaigns.stand_ins import USER_ARGUMENTS

_TEXT = {code: str for code, _name in settings.LANGUAGES}
_SHAPES = {
    "lines": [
        {
            "text": _TEXT,
            "to": {"players": bool, "gm": bool, "users": [int]},
            "dice": [[int]],
            "tone": str,
            "detail": bool,
        }
    ],
    "slots": [{"key": str, "label": _TEXT, "sides": int | None, "value": int, "fixed": bool}],
}


def _fits(value: Any, shape: Any) -> bool:
    if isinstance(shape, list):
        return isinstance(value, list) and all(_fits(inner, shape[0]) for inner in value)
    if isinstance(shape, dict):
        return isinstance(value, dict) and all(
            key in value and _fits(value[key], shape[key]) for key in shape
        )
    return isinstance(value, shape)


def _can_run_again(kind: str, call: Any) -> bool:
    if kind not in AMENDABLE or not _fits(call, {"arguments": dict, "hidden": bool}):
        return False
    try:
        signature(ACTIONS[kind]).bind(None, **call["arguments"])
    except TypeError:
        return False
    return all(isinstance(call["arguments"].get(name), int | None) for name in USER_ARGUMENTS)


def checked_entry(row: Row) -> Row:
    """An entry whose action this version cannot run again stays, but cannot be amended."""
    for name, shape in _SHAPES.items():
        if not _fits(row[name], shape):
            raise fault(f"campaigns.Entry.{name}")
    if any(len(die) != 2 for line in row["lines"] for die in line["dice"]):
        raise fault("campaigns.Entry.lines")
    return row if _can_run_again(row["kind"], row["call"]) else {**row, "call": None}
