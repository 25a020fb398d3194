"""`reverse` for pages that hold hundreds of addresses."""

import re
from functools import cache, lru_cache

from django.urls import get_resolver, reverse

_NEEDS_NO_QUOTING = re.compile(r"[-\w/.]*", re.ASCII)


@cache
def _route(name: str, count: int) -> tuple[str, re.Pattern[str]] | None:
    """The first route of this name with `count` arguments: its path with `%s` for each, and its pattern."""
    for shapes, pattern, _defaults, _converters in get_resolver().reverse_dict.getlist(name):
        for shape, arguments in shapes:
            if len(arguments) == count:
                return re.sub(r"%\(\w+\)s", "%s", shape), re.compile(pattern)
    return None


@lru_cache(10_000, typed=True)
def url(name: str, *arguments: str | int) -> str:
    """The same as `reverse(name, args=arguments)`, which it leaves all but the plain cases to."""
    if route := _route(name, len(arguments)):
        path = route[0] % arguments
        if route[1].match(path) and _NEEDS_NO_QUOTING.fullmatch(path):
            return "/" + path
    return reverse(name, args=arguments)
