"""In tests, a template that forgets to call a method raises, where a site would print nonsense or nothing."""

import inspect

import jinja2


def _called(value):
    if inspect.isroutine(value):
        raise TypeError(f"A template uses {value!r} without calling it.")
    return value


class _Undefined(jinja2.ChainableUndefined):
    def __init__(self, *args, **kwargs):
        super().__init__(*args, **kwargs)
        _called(self._undefined_obj)


OPTIONS = {"finalize": _called, "undefined": _Undefined}
