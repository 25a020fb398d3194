"""Reading templates, and doing once what would come out the same in every rendering."""

import re
from collections.abc import Callable, Sequence

import jinja2
from django.utils import translation

from config.templating.vocabulary import GLOBALS

_STRING = r"""(?:"[^"\\\n]*"|'[^'\\\n]*')"""
_INCLUDE = re.compile(rf"\{{% include ({_STRING}) %\}}")
_CONSTANT = re.compile(rf"\{{\{{ (_|icon|static)\(({_STRING})\) \}}\}}")
_INDENT = re.compile(r"^ +", re.MULTILINE)
_AS_TEXT = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "{": "&#123;"})


def _constant(call: re.Match[str]) -> str:
    value = GLOBALS[call[1]](call[2][1:-1])
    return str(value) if hasattr(value, "__html__") else value.translate(_AS_TEXT)


class Sources(jinja2.FileSystemLoader):
    """Drops indentation, and puts in place each `include`, `_`, `icon` and `static` of a plain string.

    An included file is joined into one line, so a traceback points at its `include`.
    """

    def __init__(self, folders: Sequence[str], language: str) -> None:
        super().__init__(folders)
        self.language = language

    def get_source(
        self, environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        source, filename, unchanged = super().get_source(environment, template)
        checks = [unchanged]

        def included(tag: re.Match[str]) -> str:
            text, _filename, unchanged = self.get_source(environment, tag[1][1:-1])
            checks.append(unchanged)
            return "{% with %}" + text.replace("\n", " ") + "{% endwith %}"

        with translation.override(self.language):
            source = _CONSTANT.sub(_constant, _INDENT.sub("", source))
        return _INCLUDE.sub(included, source), filename, lambda: all(check() for check in checks)
