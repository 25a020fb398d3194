"""In tests, a template raises if it prints a missing name or forgets to call a method. A site prints on."""

import inspect

import jinja2


def _called(value):
    if not isinstance(value, (str, int)) and inspect.isroutine(value):
        raise TypeError(f"A template uses {value!r} without calling it.")
    return value


class _Undefined(jinja2.ChainableUndefined):
    def __init__(self, *args, **kwargs):
        super().__init__(*args, **kwargs)
        _called(self._undefined_obj)

    def __str__(self):
        self._fail_with_undefined_error()


OPTIONS = {"finalize": _called, "undefined": _Undefined}
