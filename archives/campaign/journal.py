"""An imported journal entry."""

from inspect import signature
from typing import Any

from archives.tables import Row, columns
from campaigns.accounts.stand_ins import USER_ARGUMENTS
from campaigns.engine.perform import KINDS
from campaigns.models import Entry
from campaigns.models.shapes import Source, misfit


def _can_run_again(kind: str, call: Any, source: Source) -> bool:
    if call is None or kind not in KINDS or not KINDS[kind].runs_again:
        return False
    if misfit(columns(Entry)["call"], call, source):
        return False
    try:
        signature(KINDS[kind].function).bind(None, **call["arguments"])
    except TypeError:
        return False
    return all(isinstance(call["arguments"].get(name), int | None) for name in USER_ARGUMENTS)


def checked_entry(row: Row, game: str) -> Row:
    """An entry whose action this version cannot run again stays, but cannot be amended."""
    return row if _can_run_again(row["kind"], row["call"], Source(game, row)) else {**row, "call": None}
