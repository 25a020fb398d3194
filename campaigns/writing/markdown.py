"""Users' Markdown as safe HTML. Raw HTML stays text, and no picture is fetched from another site.

`[[Name]]` is a link (see `campaigns.writing.links`), and in a post `[[2d6 why]]` is a roll.
No function here lets a secret (see `campaigns.writing.gm_only`) through, unless it is told that the GM reads.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, chain, zip_longest
from typing import Any

import nh3
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from markdown_it.token import Token

from campaigns.writing import chat_commands, gm_only
from campaigns.writing.links import FoundLinks, Links, anchor_of, name_and_label
from campaigns.writing.markdown_parser import BRACKETS, PARSER, parse
from campaigns.writing.taps import Controls, Dice, Link, Task
from campaigns.writing.tasks import BOX
from rules import expressions
from rules.errors import RuleError

MOST_LINKS = 500  # in one text; the rest read as their labels
TEXTS_KEPT = 256

_SUM_OF_DICE = re.compile(r"(?=.*[dдк]\s*[0-9%])[-+−–—0-9\sdдк%]+", re.IGNORECASE)
_NAME = re.compile(r"[ДК][0-9]+\s+[^\W\d]|[^0-9].*\|")  # «Д6 бункер» is a place
_GAP = re.compile(r"<var>([0-9]+)</var>")  # users write no tags, so this one can only be ours
_BLOCK, _INLINE = ("\ufdd0", "\ufdd1"), ("\ufdd2", "\ufdd3")  # Unicode keeps these for a program's own use
_MARKS = (*_BLOCK, *_INLINE)
_UNMARKED = dict.fromkeys(map(ord, _MARKS))
_TAGS = {
    f"<p>{_BLOCK[0]}</p>": "<div class=gm-only>",
    f"<p>{_BLOCK[1]}</p>": "</div>",
    _INLINE[0]: "<span class=gm-only>",
    _INLINE[1]: "</span>",
}
_MARK_OR_DICE = re.compile(  # only real dice: «3к1» are odds, and «д6» is a house
    rf"[{''.join(_MARKS)}]|(?<![\w/.#&-])"
    r"(?:[1-9][0-9]?[dдк]|d)(?:100|20|12|10|[3468])(?: ?[-+−] ?[0-9]{1,3})?(?![\w/])"
)
_CLEANER = nh3.Cleaner(
    allowed_classes={"div": {"gm-only"}, "span": {"gm-only"}},
    attributes={"a": {"href", "title"}, "img": {"src", "alt", "width"}, "ol": {"start"}}
    | {f"h{level}": {"id"} for level in range(1, 7)},
    url_schemes={"http", "https", "mailto"},
    set_tag_attribute_values={tag: {"tabindex": "0"} for tag in ("pre", "table")},  # they may scroll
)
IsRoll = Callable[[str], object]
Gap = Link | Dice | Task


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


def _gap(env: dict[str, Any], filling: Gap) -> str:
    env["gaps"].append(filling)
    return f"<var>{len(env['gaps']) - 1}</var>"


def _dice(env: dict[str, Any], typed: str) -> str:
    order = chat_commands.order_in(typed)
    secret = env["in_secret"] or bool(order and order.command is not chat_commands.Command.ROLL)
    return _gap(env, Dice(order.rest if order else typed.strip(), secret))


def _brackets(_renderer: Any, tokens: list[Token], at: int, _options: Any, env: dict[str, Any]) -> str:
    inside = tokens[at].content
    if env["is_roll"] and env["is_roll"](inside) and not env["in_secret"]:
        return format_html("<mark>{}</mark>", with_total(inside, next(env["totals"], "?")))
    if len(env["gaps"]) >= MOST_LINKS:
        return escape(name_and_label(inside)[1])
    return (
        _dice(env, inside)
        if env["with_dice"] and is_roll(inside)
        else _gap(env, Link(*name_and_label(inside)))
    )


def _text(_renderer: Any, tokens: list[Token], at: int, _options: Any, env: dict[str, Any]) -> str:
    is_plain = not env["with_dice"] or (at and tokens[at - 1].type == "link_open")

    def piece(found: re.Match[str]) -> str:
        if found[0] in _MARKS:
            env["in_secret"] = found[0] in (_BLOCK[0], _INLINE[0])
        elif not is_plain and len(env["gaps"]) < MOST_LINKS:
            return _dice(env, found[0])
        return found[0]

    return _MARK_OR_DICE.sub(piece, escape(tokens[at].content))


def _task(_renderer: Any, tokens: list[Token], at: int, _options: Any, env: dict[str, Any]) -> str:
    line, words = tokens[at].meta["line"], tokens[at].info.translate(_UNMARKED)
    words = BRACKETS.sub(lambda found: name_and_label(found[1])[1], words)[:80]
    return _gap(env, Task(env["boxes_before"][line], tokens[at].meta["done"], words))


def _image(_renderer: Any, tokens: list[Token], at: int, _options: Any, env: dict[str, Any]) -> str:
    address, words = env["pictures"].get(tokens[at].attrs["src"]), tokens[at].content
    sized = re.fullmatch(r"(.*)\|([0-9]{1,4})", words)  # `![a map|300](key)`
    if address and sized:
        return format_html('<img src="{}" alt="{}" width="{}">', address, *sized.groups())
    return format_html('<img src="{}" alt="{}">', address, words) if address else escape(words)


def _heading(renderer: Any, tokens: list[Token], at: int, options: Any, env: dict[str, Any]) -> str:
    """In a note, a link may lead to it. Among namesakes, to the first."""
    anchor = anchor_of(re.sub(f"{_INLINE[0]}.*?{_INLINE[1]}", "", tokens[at + 1].content))
    if env["with_dice"] and anchor not in env.setdefault("anchors", set()):
        env["anchors"].add(anchor)
        tokens[at].attrSet("id", anchor)
    return renderer.renderToken(tokens, at, options, env)


for _name, _rule in (("brackets", _brackets), ("text", _text), ("task", _task), ("image", _image)):
    PARSER.add_render_rule(_name, _rule)
PARSER.add_render_rule("heading_open", _heading)


def _source(text: str, for_gm: bool) -> str:
    """The GM's has each secret between two marks, which become tags once it is rendered."""
    parts = []
    for source, secret, whole_lines in gm_only.pieces(text):
        if secret is None:
            parts.append(source.translate(_UNMARKED))
        elif for_gm and (secret := secret.strip().translate(_UNMARKED)):
            is_block = whole_lines or "\n" in secret
            parts.append(
                f"\n\n{_BLOCK[0]}\n\n{secret}\n\n{_BLOCK[1]}\n\n" if is_block else secret.join(_INLINE)
            )
    return "".join(parts)


@lru_cache(maxsize=TEXTS_KEPT)
def _for_any_reader(
    text: str,
    pictures: tuple[tuple[str, str], ...],
    totals: tuple[object, ...] | None,
    for_gm: bool,
    with_dice: bool,
) -> tuple[list[str], list[Gap]]:
    """The HTML in pieces, and what goes between them."""
    source, gaps = _source(text, for_gm), list[Gap]()
    env = {
        "gaps": gaps,
        "pictures": dict(pictures),
        "totals": iter(totals or ()),
        "is_roll": totals is not None and roll_test(text, totals),
        "with_dice": with_dice,
        "in_secret": False,
        "boxes_before": [0, *accumulate(len(BOX.findall(line)) for line in re.split(r"\r\n?|\n", source))],
    }
    html = PARSER.renderer.render(parse(source), PARSER.options, env)
    for mark, tag in _TAGS.items():
        html = html.replace(mark, tag)
    pieces = _GAP.split(_CLEANER.clean(html.translate(_UNMARKED)))
    return pieces[::2], [gaps[int(number)] for number in pieces[1::2]]


def render(
    text: str,
    links: Links | FoundLinks | None = None,
    pictures: Mapping[str, str] | None = None,
    totals: Sequence[object] | None = None,
    controls: Controls | None = None,
) -> SafeString:
    """For the reader of `links`, or else for anyone: only the GM gets the secrets.

    `pictures` gives the address behind each allowed `![](key)`; `totals` are a post's rolls, in order.
    """
    pieces, gaps = _for_any_reader(
        text,
        tuple((pictures or {}).items()),
        None if totals is None else tuple(totals),
        bool(links and links.for_gm and gm_only.has_secrets(text)),
        controls is not None,
    )

    def filled(gap: Gap) -> str:
        if isinstance(gap, Link):
            return gap.html(links, with_taps=totals is None)
        return gap.html(controls or Controls())

    fillings = {gap: filled(gap) for gap in set(gaps)}
    between = (fillings[gap] for gap in gaps)
    return mark_safe("".join(chain.from_iterable(zip_longest(pieces, between, fillvalue=""))))


@lru_cache(maxsize=16 * TEXTS_KEPT)  # far lighter than their HTML
def linked_names(post: str, totals: tuple[object, ...], for_gm: bool) -> list[str]:
    """Those that `render` will ask for, each once."""
    _html, gaps = _for_any_reader(post, (), totals, for_gm and gm_only.has_secrets(post), False)
    return list(dict.fromkeys(gap.name for gap in gaps if isinstance(gap, Link)))


def _pieces(text: str) -> Iterator[Token]:
    for block in parse(text):
        yield from block.children or [block]


def rolls_in(text: str, test: IsRoll = is_roll) -> list[str]:
    """The `[[2d6]]` that a reader sees as rolls, in order: not those in code, or in a picture's caption."""
    if "[[" not in text:
        return []
    return [
        t.content.strip() for t in _pieces(gm_only.public(text)) if t.type == "brackets" and test(t.content)
    ]


@lru_cache(maxsize=TEXTS_KEPT)
def plain(text: str, *, for_gm: bool = False) -> str:
    """The words that a reader sees, for search. The name behind a labelled link is not among them."""
    words = (
        name_and_label(piece.content)[1]
        if piece.type == "brackets"
        else piece.content or " " * (piece.block or piece.type.endswith("break"))
        for piece in _pieces(_source(text, for_gm).translate(_UNMARKED))
    )
    return " ".join("".join(words).split())
