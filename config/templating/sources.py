"""Reading templates, and doing once what would come out the same in every rendering."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import jinja2
from django.utils import translation

_STRING = r"""(?:"[^"\\\n]*"|'[^'\\\n]*')"""
_INCLUDE = re.compile(rf"\{{% include ({_STRING}) %\}}")
_CONSTANT = re.compile(rf"\{{\{{ (_|icon|static)\(({_STRING})\) \}}\}}")
_INDENT = re.compile(r"(?<=\n) +")
_VERBATIM = re.compile(
    r"(\{#.*?#\}|\{%[-+]?\s*raw\b.*?endraw\s*[-+]?%\}|<pre\b.*?</pre>|<textarea\b.*?</textarea>)",
    re.DOTALL | re.IGNORECASE,
)
_STANDS_ALONE = re.compile(r"\{%[-+]?\s*(?:extends|block|raw)\b|<pre\b|<textarea\b", re.IGNORECASE)
_AS_TEXT = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "{": "&#123;"})


def _constant(environment: jinja2.Environment, call: re.Match[str]) -> str:
    function: Any = environment.globals[call[1]]
    value = function(call[2][1:-1])
    return str(value) if hasattr(value, "__html__") else value.translate(_AS_TEXT)


class Sources(jinja2.FileSystemLoader):
    """Drops indentation, and puts in place each `include`, `_`, `icon` and `static` of a plain string.

    Comments, `raw`, `<pre>` and `<textarea>` are left as written. An included file is joined into one line,
    so a traceback points at its `include`; one that would then mean something else is left to Jinja.
    """

    def __init__(self, folders: Sequence[str], language: str) -> None:
        super().__init__(folders)
        self.language = language

    def get_source(
        self, environment: jinja2.Environment, template: str, within: tuple[str, ...] = ()
    ) -> tuple[str, str, Callable[[], bool]]:
        source, filename, unchanged = super().get_source(environment, template)
        checks, within = [unchanged], (*within, template)

        def included(tag: re.Match[str]) -> str:
            name = tag[1][1:-1]
            if name in within:
                return tag[0]
            try:
                text, _filename, unchanged = self.get_source(environment, name, within)
            except jinja2.TemplateNotFound:
                return tag[0]
            checks.append(unchanged)
            if _STANDS_ALONE.search(text):
                return tag[0]
            return "{% with %}" + text.replace("\n", " ") + "{% endwith %}"

        def prepared(code: str) -> str:
            code = _CONSTANT.sub(partial(_constant, environment), _INDENT.sub("", code))
            return _INCLUDE.sub(included, code)

        parts = _VERBATIM.split(source)  # every second one is verbatim
        with translation.override(self.language):
            parts[::2] = map(prepared, parts[::2])
        return "".join(parts), filename, lambda: all(check() for check in checks)
