"""A stretch of the journal as Markdown or BBCode. Users' text is escaped, so that it stays text."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from urllib.parse import quote

from django.utils import timezone
from django.utils.translation import gettext as _
from markdown_it.tree import SyntaxTreeNode

from campaigns.engine.lines import Line
from campaigns.selectors.entry_views import EntryView
from campaigns.writing import gm_only, markdown
from campaigns.writing.links import name_and_label
from campaigns.writing.markdown_parser import parse


@dataclass(frozen=True)
class Dialect:
    title: str
    extension: str
    escape: Callable[[str], str]
    wraps: Mapping[str, str]  # by the parser's node type
    quote: Callable[[str], str]
    line_break: str


DIALECTS = {
    "markdown": Dialect(
        "Markdown",
        "md",
        lambda text: re.sub(r"(?m)[\\`*_\[\]<>#|~&]|^[-+=]|(?<=\d)[.)](?=\s|$)", r"\\\g<0>", text),
        {"strong": "**{}**", "em": "*{}*", "s": "~~{}~~", "heading": "### {}", "link": "[{}]({url})"},
        lambda text: "\n".join(f"> {line}" for line in text.split("\n")),
        "  \n",
    ),
    # Forums share no way to escape a bracket, so users' brackets become their full-width twins.
    "bbcode": Dialect(
        "BBCode",
        "txt",
        lambda text: text.translate(str.maketrans("[]", "［］")),
        {
            "strong": "[b]{}[/b]",
            "em": "[i]{}[/i]",
            "s": "[s]{}[/s]",
            "heading": "[b]{}[/b]",
            "link": "[url={url}]{}[/url]",
        },
        "[quote]{}[/quote]".format,
        "\n",
    ),
}
_BETWEEN = {"root": "\n\n", "blockquote": "\n\n", "tr": " · "}
_IN_ROWS = ("list_item", "table", "thead", "tbody")


def _text(text: str, dialect: Dialect) -> str:
    return dialect.line_break.join(dialect.escape(line.strip()) for line in text.splitlines())


def _node(node: SyntaxTreeNode, dialect: Dialect, totals: Iterator[int], is_roll: markdown.IsRoll) -> str:
    kind = node.type
    if kind == "brackets":
        if is_roll(node.content):
            rolled = markdown.with_total(node.content, next(totals, "?"))
            return dialect.wraps["strong"].format(dialect.escape(rolled))
        return dialect.escape(name_and_label(node.content)[1])
    if kind == "task":
        return "☑" if node.meta["done"] else "☐"
    if kind in ("softbreak", "hardbreak"):
        return dialect.line_break
    if kind in ("fence", "code_block", "image"):
        return _text(node.content, dialect)
    if not node.children:
        return "* * *" if kind == "hr" else dialect.escape(node.content if node.token else "")
    parts = [_node(child, dialect, totals, is_roll) for child in node.children]
    if kind in ("bullet_list", "ordered_list"):
        first = int(node.attrs.get("start", 1))
        marks = [f"{first + at}." if kind == "ordered_list" else "-" for at in range(len(parts))]
        return "\n".join(f"{mark} {part}" for mark, part in zip(marks, parts, strict=True))
    inside = (dialect.line_break if kind in _IN_ROWS else _BETWEEN.get(kind, "")).join(parts)
    if kind == "blockquote":
        return dialect.quote(inside)
    if kind == "link":
        url = quote(str(node.attrs["href"]), safe="%/:?=&#+@")
        return dialect.wraps[kind].format(inside, url=url) if re.match("https?:", url) else inside
    return dialect.wraps.get(kind, "{}").format(inside)


def _line(line: Line, dialect: Dialect) -> str:
    faces = ", ".join(f"d{sides}: {face}" for sides, face in line.dice)
    return _text(f"{line.text} ({faces})" if faces else line.text, dialect)


def _entry(entry: EntryView, dialect: Dialect) -> str:
    marks = [entry.author, f"{timezone.localtime(entry.created):%d.%m.%Y %H:%M %Z}"]
    marks += [_("not for everyone")] * entry.private + [_("edited")] * bool(entry.post and entry.post.edited)
    head = dialect.wraps["strong"].format(_text(" · ".join(marks), dialect))
    blocks = [dialect.line_break.join([head, *(_line(line, dialect) for line in entry.lines)])]
    if entry.post:
        text, totals = gm_only.public(entry.post.text), entry.post.totals
        tree, is_roll = SyntaxTreeNode(parse(text)), markdown.roll_test(text, totals)
        blocks.append(_node(tree, dialect, iter(totals), is_roll) if tree.children else "")
    return "\n\n".join(blocks)


def transcript(entries: Iterable[EntryView], dialect: Dialect) -> str:
    return "".join(f"{_entry(entry, dialect)}\n\n" for entry in entries)
