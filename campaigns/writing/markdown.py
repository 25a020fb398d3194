"""Users' Markdown as safe HTML. Raw HTML stays text, and no picture is fetched from another site.

`[[Name]]` is a link (see `campaigns.writing.links`), and in a post `[[2d6 why]]` is a roll.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

import nh3
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from markdown_it.token import Token

from campaigns.writing import chat_commands
from campaigns.writing.links import Links, name_and_label
from campaigns.writing.markdown_parser import PARSER, parse
from rules import expressions
from rules.errors import RuleError

MOST_LINKS = 500  # in one text; the rest read as their labels
TEXTS_KEPT = 256

_SUM_OF_DICE = re.compile(r"(?=.*[dдк]\s*[0-9%])[-+−–—0-9\sdдк%]+", re.IGNORECASE)
_NAME = re.compile(r"[ДК][0-9]+\s+[^\W\d]|[^0-9].*\|")  # «Д6 бункер» is a place
_LINK = re.compile(r"<var>([0-9]+)</var>")  # users write no tags, so this one can only be ours
_CLEANER = nh3.Cleaner(
    attributes={"a": {"href", "title"}, "img": {"src", "alt"}, "ol": {"start"}},
    url_schemes={"http", "https", "mailto"},
    set_tag_attribute_values={tag: {"tabindex": "0"} for tag in ("pre", "table")},  # they may scroll
)
IsRoll = Callable[[str], object]


def is_roll(inside: str) -> bool:
    """Whether these brackets are meant as a roll, readable or not."""
    if _SUM_OF_DICE.fullmatch(inside) or inside.lstrip().startswith("/"):
        return True
    return chat_commands.begins_with_dice(inside) and not _NAME.match(inside.strip())


def roll_test(text: str, totals: Sequence[object]) -> IsRoll:
    """A post with fewer results than rolls was published when only plain sums were rolled."""
    return is_roll if len(rolls_in(text)) <= len(totals) else _SUM_OF_DICE.fullmatch


def dice_and_label(inside: str) -> tuple[str, str]:
    order = chat_commands.order_in(inside)
    return expressions.split_label(
        order.rest if order and order.command is chat_commands.Command.ROLL else inside
    )


def with_total(inside: str, total: object) -> str:
    try:
        dice, label = dice_and_label(inside)
    except RuleError:  # in a preview
        dice, label = inside.strip(), ""
    return f"{label}: {dice} = {total}" if label else f"{dice} = {total}"


def _brackets(_renderer: Any, tokens: list[Token], at: int, _options: Any, env: dict[str, Any]) -> str:
    inside = tokens[at].content
    if env["is_roll"] and env["is_roll"](inside):
        return format_html("<mark>{}</mark>", with_total(inside, next(env["totals"], "?")))
    if len(env["links"]) == MOST_LINKS:
        return escape(name_and_label(inside)[1])
    env["links"].append(name_and_label(inside))
    return f"<var>{len(env['links']) - 1}</var>"


def _image(_renderer: Any, tokens: list[Token], at: int, _options: Any, env: dict[str, Any]) -> str:
    address, words = env["pictures"].get(tokens[at].attrs["src"]), tokens[at].content
    return format_html('<img src="{}" alt="{}">', address, words) if address else escape(words)


PARSER.add_render_rule("brackets", _brackets)
PARSER.add_render_rule("image", _image)


@lru_cache(maxsize=TEXTS_KEPT)
def _for_any_reader(
    text: str, pictures: tuple[tuple[str, str], ...], totals: tuple[object, ...] | None
) -> tuple[str, list[tuple[str, str]]]:
    """The HTML with a numbered gap for each link, and the links' names and labels."""
    links: list[tuple[str, str]] = []
    env = {
        "links": links,
        "pictures": dict(pictures),
        "totals": iter(totals or ()),
        "is_roll": totals is not None and roll_test(text, totals),
    }
    return _CLEANER.clean(PARSER.renderer.render(parse(text), PARSER.options, env)), links


def render(
    text: str,
    links: Links | None = None,
    pictures: Mapping[str, str] | None = None,
    totals: Sequence[object] | None = None,
) -> SafeString:
    """`pictures` gives the address behind each allowed `![](key)`; `totals` are a post's rolls, in order."""
    html, named = _for_any_reader(
        text, tuple((pictures or {}).items()), None if totals is None else tuple(totals)
    )

    def link(gap: re.Match[str]) -> str:
        name, label = named[int(gap[1])]
        address = links and links.address(name)
        return format_html('<a href="{}">{}</a>', address, label) if address else escape(label)

    return mark_safe(_LINK.sub(link, html))


def _pieces(text: str) -> Iterator[Token]:
    for block in parse(text):
        yield from block.children or [block]


def rolls_in(text: str, test: IsRoll = is_roll) -> list[str]:
    """The `[[2d6]]` that a reader sees as rolls, in order: not those in code, or in a picture's caption."""
    if "[[" not in text:
        return []
    return [t.content.strip() for t in _pieces(text) if t.type == "brackets" and test(t.content)]


@lru_cache(maxsize=TEXTS_KEPT)
def plain(text: str) -> str:
    """The words that a reader sees, for search. The name behind a labelled link is not among them."""
    words = (
        name_and_label(piece.content)[1]
        if piece.type == "brackets"
        else piece.content or " " * (piece.block or piece.type.endswith("break"))
        for piece in _pieces(text)
    )
    return " ".join("".join(words).split())
