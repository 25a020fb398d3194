"""Our styles, scripts and templates keep to what Safari 16.0 has."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
# What would break a page, by file type: (pattern, an example of it, the first Safari that has it).
# What an older browser skips harmlessly, such as `field-sizing` or `modulepreload`, is allowed.
TOO_NEW = {
    "css": [
        (r"light-dark\(", "a { color: light-dark(#000, #fff) }", "17.5"),
        (r"color-mix\(", "a { color: color-mix(in srgb, red, blue) }", "16.2"),
        (r"\(from ", "a { color: rgb(from red r g b / 50%) }", "16.4"),
        (r"&|(?:^|[{}])[^@{}]*\{[^{}]*\{", "a { color: red; .b { color: blue } }", "16.5"),
        (r"@media[^{]*[<>=]", "@media (width < 40rem) {}", "16.4"),
        (r"@media\s+not\s*\(|@media[^{]*\bor\b", "@media not (hover) {}", "16.4"),
        (r"@(property|scope|starting-style|counter-style|position-try)\b", "@scope (a) {}", "16.4"),
        (r":(popover-open|user-(in)?valid|open|dir|state)\b|::details-content", "a:user-invalid {}", "16.4"),
        (r"\bcontent:[^;}]*\"\s*/", 'a::after { content: "x" / "" }', "17.4"),
        (r"\d(r?lh|cap|rex|rch)\b", "a { height: 2lh }", "16.4"),
        (r"\b(anchor-name|position-anchor|position-area):", "a { position-area: top }", "26"),
        (
            r"[ ;{](mask-border|backdrop-filter|user-select):(?![^}]*-webkit-)",
            "a { user-select: none }",
            "18",
        ),
    ],
    "js": [
        (r"(show|hide|toggle)Popover", "help.showPopover()", "17"),
        (r"\(\?<[=!]", "/(?<=a)b/", "16.4"),
        (r"\bstatic\s*\{", "class A { static {} }", "16.4"),
        (r"\bfrom \"[^./]|import\.meta\.resolve|\" with \{", 'import { a } from "morph";', "16.4"),
        (r"new FormData\([^()]*,", "new FormData(form, submitter)", "16.4"),
        (
            r"\b(OffscreenCanvas|(Dec|C)ompressionStream|adoptedStyleSheets|fromAsync)\b",
            "Array.fromAsync",
            "16.4",
        ),
        (
            r"\b(Object|Map)\.groupBy|\.withResolvers|Promise\.try|AbortSignal\.any",
            "Map.groupBy(a, b)",
            "17.4",
        ),
        (r"\.(union|intersection|difference|isSubsetOf|isSupersetOf)\(", "a.union(b)", "17"),
        (r"\.(keys|values|entries)\(\)\.(map|filter|find|some|every|toArray)\(", "a.keys().map(b)", "18.4"),
        (r"URL\.(canParse|parse)|RegExp\.escape|[pP]arams\.size", "URL.canParse(a)", "17"),
        (r"\b(checkVisibility|startViewTransition|requestIdleCallback)\(", "a.checkVisibility()", "17.4"),
        (r"\b(setHTMLUnsafe|moveBefore|scrollend)\b", "a.moveBefore(b, c)", "17.4"),
        (r"crypto\.randomUUID", "crypto.randomUUID()", "none over plain HTTP"),
    ],
    "html": [
        (r"\s(popover|popovertarget|commandfor|closedby|shadowrootmode)[\s=>]", "<div popover>", "17"),
        (r"type=\"importmap\"", '<script type="importmap">', "16.4"),
        (r"<search\b", "<search>", "17"),
        (r"<details[^>]*\sname=", '<details name="a">', "17.2"),
    ],
}
_COMMENT = re.compile(r"/\*.*?\*/|\{#.*?#\}|(?:^|\s)// [^\n]*", re.DOTALL)


def sources(kind):
    found = sorted((ROOT / ("templates" if kind == "html" else "static")).rglob(f"*.{kind}"))
    assert found
    return {path.relative_to(ROOT).as_posix(): _COMMENT.sub("", path.read_text("utf-8")) for path in found}


@pytest.mark.parametrize("kind", TOO_NEW)
def test_nothing_needs_a_newer_safari(kind):
    assert [example for pattern, example, _since in TOO_NEW[kind] if not re.search(pattern, example)] == []
    assert [
        f"{path}: {found[0][-60:]!r} needs Safari {since}"
        for path, text in sources(kind).items()
        for pattern, _example, since in TOO_NEW[kind]
        if (found := re.search(pattern, text))
    ] == []


def test_what_follows_a_sibling_or_a_has_is_named():
    """Else Chromium restyles the page at every patch."""
    nameless = re.compile(r"(?:[+~]|:has\()[^{},\n]*?[ >]\*[^{}\n]*\{")
    assert all(map(nameless.search, (".a > * + * {", ".a:has(b) > * {", ".a:not(.a ~ *) {", "a + b > * {")))
    found = [f"{path}: {rule}" for path, text in sources("css").items() for rule in nameless.findall(text)]
    assert found == []


def test_stylesheets_are_linked_only_from_a_head():
    head = re.compile(r"<head>.*</head>|\{% block (head|extra\w+|responsive) %\}.*?\{% endblock", re.DOTALL)
    elsewhere = [path for path, text in sources("html").items() if "<link" in head.sub("", text)]
    assert elsewhere == ["templates/accounts/assets.html"]  # which heads include


def test_every_palette_has_every_colour():
    """Else a colour of one theme shows in the other."""
    styles = sources("css")
    palettes = re.findall(r"\{[^{}]*color-scheme[^{}]*--ground[^{}]*\}", styles["static/css/base.css"])
    light, dark = (set(re.findall(r"(--[\w-]+): #", block)) for block in palettes)
    paired = re.findall(r"(--[\w-]+): var\(--light, #\w+\) var\(--dark, #", styles["static/css/horror.css"])
    assert light == dark == {*paired, "--mental"}  # which in Horror is its ink
