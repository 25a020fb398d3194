"""Markdown as tokens, within bounds: a short text never grows into a huge or bottomless page."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, table
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.tasklists import tasklists_plugin

BRACKETS = re.compile(r"\[\[([^\[\]\n]{1,200})\]\]")
MOST_CELLS = 5000  # in all the tables of a text; further tables stay as typed
# Past any of these three, a text keeps its words, links and rolls, and loses its formatting.
MOST_TAGS = 8000
MOST_DEPTH = 40
MOST_ADDRESSED = 60_000  # characters of addresses and titles, which `[a reference]` repeats


def _brackets(state: StateInline, silent: bool) -> bool:
    match = BRACKETS.match(state.src, state.pos, state.posMax)
    if match is None:
        return False
    if not silent:
        state.push("brackets", "", 0).content = match[1]
    state.pos = match.end()
    return True


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Short rows are filled out with empty cells, so a table is measured before it is built."""
    if state.env["cells"] > MOST_CELLS or not table(state, start, end, True):
        return False
    if silent:
        return True
    columns = len(re.findall("-+", state.src[state.bMarks[start + 1] : state.eMarks[start + 1]]))
    rows = next((line for line in range(start, end) if state.isEmpty(line)), end) - start - 1
    state.env["cells"] += columns * rows
    return state.env["cells"] <= MOST_CELLS and table(state, start, end, False)


def _tasks(state: StateCore) -> None:
    """The plugin's checkbox is the only HTML among the tokens. It becomes a token that knows its line."""
    for block in state.tokens:
        if block.map and block.children and block.children[0].type == "html_inline":
            meta = {"line": block.map[0], "done": "checked=" in block.children[0].content}
            block.children[0] = Token("task", "", 0, meta=meta, info=block.content.strip())


PARSER = MarkdownIt("js-default", {"breaks": True, "maxNesting": 20}).use(tasklists_plugin)
PARSER.core.ruler.after("github-tasklists", "tasks", _tasks)
PARSER.inline.ruler.before("link", "brackets", _brackets)
PARSER.block.ruler.at("table", _table, {"alt": ["paragraph", "reference"]})


def _in_order(blocks: list[Token]) -> Iterator[Token]:
    for block in blocks:
        yield from (block.children or []) if block.type == "inline" else [block]


def _is_modest(blocks: list[Token]) -> bool:
    depth = tags = addressed = 0
    for token in _in_order(blocks):
        depth += token.nesting
        tags += token.nesting > 0 or token.type in ("image", "hr")
        addressed += sum(len(str(value)) for value in token.attrs.values())
        if depth > MOST_DEPTH or tags > MOST_TAGS or addressed > MOST_ADDRESSED:
            return False
    return True


def _unformatted(blocks: list[Token]) -> list[Token]:
    words: list[Token] = []
    for token in _in_order(blocks):
        if token.type in ("brackets", "softbreak", "hardbreak"):
            words.append(token)
        elif token.content:
            words.append(Token("text", "", 0, content=token.content))
        if token.block and words and words[-1].type != "softbreak":
            words.append(Token("softbreak", "br", 0))
    return [
        Token("paragraph_open", "p", 1, block=True),
        Token("inline", "", 0, children=words, block=True),
        Token("paragraph_close", "p", -1, block=True),
    ]


def parse(text: str) -> list[Token]:
    blocks = PARSER.parse(text, {"cells": 0})
    for token in _in_order(blocks):
        token.children = None  # a picture's caption is shown as typed
    return blocks if _is_modest(blocks) else _unformatted(blocks)
