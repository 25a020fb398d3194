"""Users' Markdown as safe HTML. Raw HTML stays text, and no picture is fetched from another site.

`[[Name]]` links to whatever of that name the reader may know; for anyone else it is plain text.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Any

import nh3
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from campaigns.memory.answers import remembered_as_is
from campaigns.viewer import Viewer
from rules.text import fold

BRACKETS = re.compile(r"\[\[([^\[\]\n]{1,200})\]\]")
_ROLL = re.compile(r"(?=.*[dдк]\s*[0-9%])[-+−–—0-9\sdдк%]+", re.IGNORECASE)
LinkSource = Callable[[Viewer], Iterable[tuple[str, str]]]  # the names and addresses that a viewer may know
LINK_SOURCES: list[LinkSource] = []  # upper apps add theirs; the first of a name wins

_CLEANER = nh3.Cleaner(
    attributes={"a": {"href", "title"}, "img": {"src", "alt"}, "ol": {"start"}},
    url_schemes={"http", "https", "mailto"},
    set_tag_attribute_values={tag: {"tabindex": "0"} for tag in ("pre", "table")},  # they may scroll
)


@remembered_as_is
def _addresses(viewer: Viewer, source: LinkSource) -> dict[str, str]:
    return {fold(name): address for name, address in reversed(list(source(viewer)))}


class Links:
    """One reader's links. Share it between the texts of a page: each source is read once, if at all."""

    def __init__(self, viewer: Viewer) -> None:
        self._addresses = cache(partial(_addresses, viewer))

    def address(self, name: str) -> str | None:
        return next(filter(None, (self._addresses(source).get(fold(name)) for source in LINK_SOURCES)), None)


def name_and_label(inside: str) -> tuple[str, str]:
    """`[[Мельница|у мельницы]]` links to the first and reads as the second."""
    name, _bar, label = inside.partition("|")
    return name.strip(), label.strip() or name.strip()


def is_roll(inside: str) -> bool:
    return bool(_ROLL.fullmatch(inside))


def _brackets(state: StateInline, silent: bool) -> bool:
    match = BRACKETS.match(state.src, state.pos, state.posMax)
    if match is None:
        return False
    if not silent:
        state.push("brackets", "", 0).content = match[1]
    state.pos = match.end()
    return True


def _link(_renderer: Any, tokens: list[Token], at: int, _options: Any, env: dict[str, Any]) -> str:
    if env["totals"] is not None and is_roll(tokens[at].content):
        return format_html("<mark>{} = {}</mark>", tokens[at].content.strip(), next(env["totals"], "?"))
    name, label = name_and_label(tokens[at].content)
    address = env["links"] and env["links"].address(name)
    return format_html('<a href="{}">{}</a>', address, label) if address else escape(label)


def _image(_renderer: Any, tokens: list[Token], at: int, _options: Any, env: dict[str, Any]) -> str:
    address, words = env["pictures"].get(tokens[at].attrs["src"]), tokens[at].content
    return format_html('<img src="{}" alt="{}">', address, words) if address else escape(words)


PARSER = MarkdownIt("js-default", {"breaks": True, "maxNesting": 20})
PARSER.inline.ruler.before("link", "brackets", _brackets)
PARSER.add_render_rule("brackets", _link)
PARSER.add_render_rule("image", _image)


def render(
    text: str,
    links: Links | None = None,
    pictures: Mapping[str, str] | None = None,
    totals: Sequence[int] | None = None,
) -> SafeString:
    """`pictures` gives the address behind each allowed `![](key)`; `totals` are a post's rolls, in order."""
    env = {"links": links, "pictures": pictures or {}, "totals": None if totals is None else iter(totals)}
    return mark_safe(_CLEANER.clean(PARSER.render(text, env)))


def _pieces(text: str) -> Iterator[Token]:
    for block in PARSER.parse(text):
        yield from block.children or [block]


def rolls_in(text: str) -> list[str]:
    """The `[[2d6]]` that a reader sees as rolls, in order: not those in code, or in a picture's caption."""
    return [t.content.strip() for t in _pieces(text) if t.type == "brackets" and is_roll(t.content)]


def plain(text: str) -> str:
    """The words that a reader sees, for search. The name behind a labelled link is not among them."""
    words = (
        name_and_label(piece.content)[1]
        if piece.type == "brackets"
        else piece.content or " " * (piece.block or piece.type.endswith("break"))
        for piece in _pieces(text)
    )
    return " ".join("".join(words).split())
