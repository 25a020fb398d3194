"""Macros and templates whose result is kept, since it seldom changes from one rendering to the next."""

from collections.abc import Callable
from dataclasses import fields
from datetime import datetime
from enum import Enum
from functools import lru_cache
from numbers import Number
from typing import Any

from django.template.loader import render_to_string
from django.utils.functional import Promise
from jinja2.runtime import Macro
from markupsafe import Markup

from campaigns.memory import remembered_latest
from campaigns.viewer import Viewer

_PLAIN = (str, int, Enum, datetime, Promise, type(None))


def _never_changes(value: Any) -> bool:
    """A model does not pass: it equals its own later self."""
    if isinstance(value, _PLAIN):
        return True
    if isinstance(value, tuple | frozenset):
        return all(map(_never_changes, value))
    if declared := getattr(value, "__dataclass_params__", None):
        parts = (getattr(value, field.name) for field in fields(value)) if declared.eq else ()
        return declared.frozen and all(map(_never_changes, parts))
    return isinstance(value, Number)


@remembered_latest
def part(viewer: Viewer, template: str, **facts: object) -> Markup:
    """A template that is drawn again only when these facts differ, or what it has read is written.

    It knows nothing else of its page, so it can hold no form with tokens.
    """
    if not _never_changes(tuple(facts.values())):
        raise TypeError(f"The part {template} takes only values that never change.")
    shared = {"viewer": viewer, "campaign": viewer.campaign, "slug": viewer.campaign.slug}
    return Markup(render_to_string(template, shared | facts))


def memoised(macro: Macro, most: int = 1024) -> Callable[..., str]:
    """For a macro that is imported without context, and so knows only its arguments and its language."""

    @lru_cache(most, typed=True)
    def render(*arguments: Any, **named: Any) -> str:
        if not _never_changes((*arguments, *named.values())):
            raise TypeError(f"The memoised macro {macro.name} takes only values that never change.")
        return macro(*arguments, **named)

    return render
