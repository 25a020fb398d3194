"""A selector's result, remembered until an action writes to something that it was read from."""

import pickle
import re
import sys
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from functools import cache, partial, wraps
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar

from django.apps import apps
from django.db import connection
from django.utils.translation import get_language

from campaigns.memory import edition, mirror
from campaigns.models import Campaign, HouseRules, Tracked, User
from campaigns.models.at_hand import serving
from campaigns.models.mirror import Answer, Mirror, Premise
from campaigns.models.noting import note_read, sources_read


class _Viewer(Protocol):
    @property
    def user(self) -> User: ...
    @property
    def campaign(self) -> Campaign: ...
    @property
    def role(self) -> str: ...
    @property
    def watcher(self) -> User | None: ...


Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")
Key = TypeVar("Key", bound=Hashable)
Small = TypeVar("Small", bound=Hashable)
Who = TypeVar("Who", bound=_Viewer)
Selector = Callable[Concatenate[Who, Arguments], Value]

LEAST_BYTES = 2**11  # the weight of a shared answer, with its question and its sources
_IN_EVERY_VIEWER = (HouseRules._meta.db_table,)
UNSTAMPED = "what no stamp answers for"
_TABLE = re.compile(r'\b(?:FROM|JOIN) "?(\w+)')


@cache
def _stamped_tables() -> set[str]:
    return set(edition.TABLES) | {m._meta.db_table for m in apps.get_models() if issubclass(m, Tracked)}


def _note_query(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
    note_read(_TABLE.findall(sql))
    return execute(sql, *rest)


def unnoted(function: Callable[[], Value]) -> Value:
    """For a query whose caller says more exactly what it reads."""
    outer = sources_read.set(None)
    try:
        return function()
    finally:
        sources_read.reset(outer)


def _stands(memory: Mirror, answer: Answer) -> bool:
    """Its premises are checked once between two writes."""
    if not answer.premises or id(answer) in memory.upheld:
        return True
    if any(unnoted(partial(each.function, *each.arguments)) != each.value for each in answer.premises):
        return False
    memory.upheld[id(answer)] = answer
    return True


@contextmanager
def _noting() -> Iterator[set[Hashable]]:
    """What is read meanwhile. A remembered caller inherits it, even on an error, which it may catch."""
    read: set[Hashable] = set()
    is_watched = sources_read.get() is not None  # by a remembered caller
    outer = sources_read.set(read)
    try:
        with nullcontext() if is_watched else connection.execute_wrapper(_note_query):
            yield read
    finally:
        sources_read.reset(outer)
        note_read(read)


def _recall(
    memory: Mirror,
    question: Hashable,
    work_out: Callable[[], tuple[Any, int]],
    terms: object = None,
    *,
    personal: bool = True,
) -> Any:
    """`work_out` gives the value and its weight in bytes. An answer on other `terms` is replaced."""
    answer = memory.answers.get(question)
    if answer and answer.terms == terms and _stands(memory, answer):
        note_read(answer.sources)
        return answer.value
    with _noting() as read:
        value, size = work_out()
    if {source for source in read if isinstance(source, str)} <= _stamped_tables():
        # Every viewer's answer has the same sources, which weigh more than most values.
        others = memory.answers.copy().values() if personal else ()
        sources = next((each.sources for each in others if each.sources == read), None)
        premises = tuple(each for each in read if isinstance(each, Premise))
        mirror.keep(memory, question, Answer(sources or frozenset(read), value, size, premises, terms))
    return value


def _remembering(
    selector: Selector[Who, Arguments, Value], *, copied: bool, latest: bool = False
) -> Selector[Who, Arguments, Value]:
    @wraps(selector)
    def wrapper(viewer: Who, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Value:
        def work_out() -> tuple[Any, int]:
            note_read(_IN_EVERY_VIEWER)
            value = selector(viewer, *args, **kwargs)
            if isinstance(value, str) and not copied:
                return value, sys.getsizeof(value)
            pickled = pickle.dumps(value)
            # Live objects weigh about three times their pickle.
            return (pickled, len(pickled)) if copied else (value, len(pickled) * 3)

        memory = mirror.of(viewer.campaign.pk)
        if memory is None:
            note_read([UNSTAMPED])
            with serving(viewer.campaign.pk):
                return selector(viewer, *args, **kwargs)
        who = viewer.user.pk, viewer.role, viewer.watcher and viewer.watcher.pk
        question = selector, who, get_language(), args
        if latest:
            return _recall(memory, question, work_out, kwargs)
        value = _recall(memory, (*question, *kwargs.items()), work_out)
        return pickle.loads(value) if copied else value

    return wrapper


def remembered(selector: Selector[Who, Arguments, Value]) -> Selector[Who, Arguments, Value]:
    """For each viewer, language and arguments, which must be plain values. Each caller gets a copy.

    What it depends on is read off its own queries. If no stamp answers for one of those tables, as with
    the journal, it simply runs every time.
    """
    return _remembering(selector, copied=True)


def remembered_as_is(selector: Selector[Who, Arguments, Value]) -> Selector[Who, Arguments, Value]:
    """Like `remembered`, for a result that nobody changes: all callers get the same one."""
    return _remembering(selector, copied=False)


def remembered_latest(selector: Selector[Who, Arguments, Value]) -> Selector[Who, Arguments, Value]:
    """Like `remembered_as_is`, but only for the last keyword arguments: they are facts that move on."""
    return _remembering(selector, copied=False, latest=True)


@contextmanager
def sharing_reads(campaign_id: int) -> Iterator[None]:
    """For code that only reads. Outside the campaign's pages and actions, it gets a memory of its own."""
    if mirror.of(campaign_id):
        yield
    else:
        note_read([UNSTAMPED])
        with mirror.reading(mirror.scratch(campaign_id)):
            yield


def remembered_for_all(
    function: Callable[Concatenate[int, Arguments], Value],
) -> Callable[Concatenate[int, Arguments], Value]:
    """For `function(campaign_id, ...)`, in each language. It knows no viewer, so callers keep the secrets.

    All callers get the same value, which nobody may change. It is never pickled: a heavy one tells its
    weight through `__sizeof__`. Outside the campaign's pages and actions, only the calls within a call share.
    """

    @wraps(function)
    def wrapper(campaign_id: int, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Value:
        def work_out() -> tuple[Value, int]:
            value = function(campaign_id, *args, **kwargs)
            return value, max(sys.getsizeof(value), LEAST_BYTES)

        if memory := mirror.of(campaign_id):
            return _recall(
                memory, (function, get_language(), args, *kwargs.items()), work_out, personal=False
            )
        with sharing_reads(campaign_id):
            return function(campaign_id, *args, **kwargs)

    return wrapper


def remembered_by_value(function: Callable[[int, Key], Small]) -> Callable[[int, Key], Small]:
    """For `function(campaign_id, key)` that reads much and seldom changes, such as who is out of sight.

    A remembered caller runs again only when the result differs, not whenever its sources are written.
    """
    shared = remembered_for_all(function)

    @wraps(function)
    def wrapper(campaign_id: int, key: Key, /) -> Small:
        if not mirror.remembers(campaign_id):
            return shared(campaign_id, key)
        value = unnoted(partial(shared, campaign_id, key))
        note_read([Premise(shared, (campaign_id, key), value)])
        return value

    return wrapper


@remembered
def _listed(viewer: Any, selector: Callable[[Any], Iterable[Any]]) -> list[Any]:
    return list(selector(viewer))


def all_of(viewer: Who, selector: Callable[[Who], Iterable[Value]]) -> list[Value]:
    """The remembered rows of a selector that returns a QuerySet."""
    return _listed(viewer, selector)
