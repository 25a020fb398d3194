"""Equal specs share one read-only copy, and with it whatever has been worked out from them."""

import json
from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, NoReturn, TypeVar
from weakref import WeakValueDictionary

Spec = dict[str, Any]
Given = TypeVar("Given", bound=Mapping[str, Any])
Value = TypeVar("Value")


class SharedSpec(dict[str, Any]):
    def __init__(self, values: Spec) -> None:
        super().__init__(values)
        self.derived: dict[Any, Any] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return shared, (dict(self),)

    def _refuse(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("Other rows share this spec: give the row a new one.")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse


_specs: WeakValueDictionary[str, SharedSpec] = WeakValueDictionary()


def shared(spec: Spec) -> SharedSpec:
    if isinstance(spec, SharedSpec):
        return spec
    text = json.dumps(spec)
    found = _specs.get(text)
    return _specs.setdefault(text, SharedSpec(json.loads(text))) if found is None else found


def with_shared_spec(row: dict[str, Any]) -> dict[str, Any]:
    return {**row, "spec": shared(row["spec"])} if "spec" in row else row


def once_a_spec(*also: Callable[[], Any]) -> Callable[[Callable[[Given], Value]], Callable[[Given], Value]]:
    """For a function of a spec and of what `also` returns, such as the language. Its result is shared too."""

    def decorate(function: Callable[[Given], Value]) -> Callable[[Given], Value]:
        @wraps(function)
        def wrapper(spec: Given) -> Value:
            if not isinstance(spec, SharedSpec):
                return function(spec)
            key = (function, *(read() for read in also)) if also else function
            if key not in spec.derived:
                spec.derived[key] = function(spec)
            return spec.derived[key]

        return wrapper

    return decorate
