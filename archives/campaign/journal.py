"""The shapes of an imported journal entry."""

from collections.abc import Iterable, Sized
from inspect import signature
from typing import Any

from django.conf import settings

from archives.checking import fault
from archives.tables import Row
from campaigns.accounts.stand_ins import USER_ARGUMENTS
from campaigns.engine.perform import KINDS

_TEXT = {code: str for code, _name in settings.LANGUAGES}
_AUDIENCE = {"players": bool, "gm": bool, "users": [int]}
_SHAPES = {
    "lines": [{"text": _TEXT, "to": _AUDIENCE, "dice": [[int]], "tone": str, "detail": bool}],
    "slots": [{"key": str, "label": _TEXT, "sides": int | None, "value": int, "fixed": bool}],
}
_CALL = {"ids": [[str]], "dice": dict, "memo": dict, "objections": int}  # each of these may be absent
_SWAPS = {"replaced": [str], "dropped": [str], "versions": [[str]]}


def _fits(value: Any, shape: Any) -> bool:
    if isinstance(shape, list):
        return isinstance(value, list) and all(_fits(inner, shape[0]) for inner in value)
    if isinstance(shape, dict):
        return isinstance(value, dict) and all(
            key in value and _fits(value[key], shape[key]) for key in shape
        )
    return isinstance(value, shape)


def _are_pairs(values: Iterable[Sized]) -> bool:
    return all(len(pair) == 2 for pair in values)


def _can_run_again(kind: str, call: Any) -> bool:
    if (
        kind not in KINDS
        or not KINDS[kind].runs_again
        or not _fits(call, {"arguments": dict, "hidden": bool})
    ):
        return False
    if not all(_fits(call[name], shape) for name, shape in _CALL.items() if name in call):
        return False
    if not _are_pairs(call.get("ids", ())):
        return False
    try:
        signature(KINDS[kind].function).bind(None, **call["arguments"])
    except TypeError:
        return False
    return all(isinstance(call["arguments"].get(name), int | None) for name in USER_ARGUMENTS)


def checked_entry(row: Row) -> Row:
    """An entry whose action this version cannot run again stays, but cannot be amended."""
    for name, shape in _SHAPES.items():
        if not _fits(row[name], shape):
            raise fault(f"campaigns.Entry.{name}")
    if not all(
        _are_pairs(line["dice"]) and _fits(line.get("was", line["to"]), _AUDIENCE) for line in row["lines"]
    ):
        raise fault("campaigns.Entry.lines")
    swaps = row["swaps"]
    if swaps is not None and not (
        _fits(swaps, _SWAPS) and _are_pairs([swaps["replaced"], *swaps["versions"]])
    ):
        raise fault("campaigns.Entry.swaps")
    return row if _can_run_again(row["kind"], row["call"]) else {**row, "call": None}


def check_cuts(change: Row) -> None:
    cuts = change["cuts"] or {}
    if not isinstance(cuts, dict) or not (_fits([*cuts.values()], [[int]]) and _are_pairs(cuts.values())):
        raise fault("campaigns.Change.cuts")
