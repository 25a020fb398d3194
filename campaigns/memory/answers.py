"""A selector's result, remembered until an action writes to something that it was read from."""

import pickle
import re
from collections.abc import Callable, Hashable, Iterable
from contextvars import ContextVar
from functools import cache, wraps
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

from django.apps import apps
from django.db import connection
from django.utils.translation import get_language

from campaigns.memory import edition, mirror
from campaigns.models import Clock, HouseRules, Tracked
from campaigns.models.at_hand import serving

if TYPE_CHECKING:
    from campaigns.viewer import Viewer

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")
Selector = Callable[Concatenate["Viewer", Arguments], Value]

_TABLE = re.compile(r'\b(?:FROM|JOIN) "?(\w+)')

_read: ContextVar[set[Hashable] | None] = ContextVar("tables and shelves read", default=None)


@cache
def _stamped_tables() -> set[str]:
    return edition.TABLES | {m._meta.db_table for m in apps.get_models() if issubclass(m, Tracked)}


def note_read(sources: Iterable[Hashable]) -> None:
    if (read := _read.get()) is not None:
        read.update(sources)


def _note_query(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
    note_read(_TABLE.findall(sql))
    return execute(sql, *rest)


def unnoted(function: Callable[[], Value]) -> Value:
    """For a query whose caller says more exactly what it reads."""
    outer = _read.set(None)
    try:
        return function()
    finally:
        _read.reset(outer)


def _work_out(function: Callable[[], Any], copied: bool) -> mirror.Answer:
    read: set[Hashable] = {Clock._meta.db_table, HouseRules._meta.db_table}  # every viewer carries them
    outer = _read.set(read)
    try:
        with connection.execute_wrapper(_note_query):
            value = function()
            pickled = pickle.dumps(value)
    finally:
        _read.reset(outer)
    # Live objects weigh about three times their pickle.
    return mirror.Answer(frozenset(read), pickled if copied else value, len(pickled) * (1 if copied else 3))


def _remembering(
    selector: Selector[Arguments, Value], *, copied: bool, personal: bool = True
) -> Selector[Arguments, Value]:
    @wraps(selector)
    def wrapper(viewer: "Viewer", /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Value:
        memory = mirror.of(viewer.campaign.pk)
        if memory is None:
            with serving(viewer.campaign.pk):
                return selector(viewer, *args, **kwargs)
        who = (viewer.user.pk, viewer.role, viewer.watcher and viewer.watcher.pk) if personal else None
        question = (selector, who, get_language(), args, *kwargs.items())
        answer = memory.answers.get(question)
        if answer is None:
            answer = _work_out(lambda: selector(viewer, *args, **kwargs), copied)
            if {source for source in answer.sources if isinstance(source, str)} <= _stamped_tables():
                mirror.keep(memory, question, answer)
        note_read(answer.sources)
        return pickle.loads(answer.value) if copied else answer.value

    return wrapper


def remembered(selector: Selector[Arguments, Value]) -> Selector[Arguments, Value]:
    """For each viewer, language and arguments, which must be plain values. Each caller gets a copy.

    What it depends on is read off its own queries. If no stamp answers for one of those tables, as with
    the journal, it simply runs every time.
    """
    return _remembering(selector, copied=True)


def remembered_as_is(selector: Selector[Arguments, Value]) -> Selector[Arguments, Value]:
    """Like `remembered`, for a result that nobody changes: all callers get the same one."""
    return _remembering(selector, copied=False)


def remembered_for_all(selector: Selector[Arguments, Value]) -> Selector[Arguments, Value]:
    """Like `remembered_as_is`, for a result that does not depend on who asks. Callers keep the secrets."""
    return _remembering(selector, copied=False, personal=False)


@remembered
def _listed(viewer: "Viewer", selector: Callable[["Viewer"], Iterable[Any]]) -> list[Any]:
    return list(selector(viewer))


def all_of(viewer: "Viewer", selector: Callable[["Viewer"], Iterable[Value]]) -> list[Value]:
    """The remembered rows of a selector that returns a QuerySet."""
    return _listed(viewer, selector)
