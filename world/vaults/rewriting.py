"""A vault's links, pictures and marks, written so that they mean the same in a campaign."""

import posixpath
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from urllib.parse import unquote

from campaigns.writing import gm_only, markdown
from campaigns.writing.markdown_parser import BRACKETS
from rules.text import fold
from world.folders import paths

NOTES = (".md", ".markdown", ".txt")
PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg", ".bmp", ".avif", ".heic")

_STRESS = {"b": "**", "strong": "**", "mark": "**", "i": "*", "em": "*"}
_MARKUP = re.compile(
    r"^[ \t]*+(?P<fence>`{3,}+|~{3,}+)(?s:.*?)(?:^[ \t]*+(?P=fence)|\Z)|`[^`\n]++`"
    r"|^(?P<quote>>[ >]*+)\[!(?P<callout>[\w-]{1,30})\][-+]?(?P<title>[^\n\[%<*]*+$)?"
    r"|(?<![=\w])==(?P<marked>[^\s=\[%<][^\n=\[%<]{0,500}+)==(?!=)|(?P<block> \^[a-zA-Z0-9-]++$)"
    r"|\[\^(?P<footnote>[\w-]{1,30})\]:?|(?P<br>(?i:<br ?/?>))"
    r"|</?(?P<tag>(?i:b|strong|i|em|u|mark|font|span|center|small))(?: [^<>%\n]{0,200}+)?>"
    r"|(?P<embed>!?)(?:\[\[(?P<inside>[^\[\]\n]{1,500}+)\]\]"
    r"|\[(?P<label>[^\[\]\n]{0,500}+)\]\((?P<url>(?:[^()\n]|\([^()\n]{0,100}+\)){1,1500}+)\))",
    re.MULTILINE,
)
_URL = re.compile(r"""<?(.*?)>?(?: +(?:"[^"]*"|'[^']*'))?""")
_ELSEWHERE = re.compile(r"[a-z][a-z0-9+.-]+:|//", re.IGNORECASE)


def without_suffix(path: str) -> str:
    stem, suffix = posixpath.splitext(path)
    return stem if suffix.lower() in NOTES else path


def _in_plain_markdown(found: re.Match[str]) -> str:
    """Callouts and highlights become bold. A block's name and styling go. Code and a secret callout stay."""
    if found["footnote"]:
        return f"({found['footnote']})" if found[0].endswith(":") else f" ({found['footnote']})"
    if found["br"] or found["tag"]:  # a new line would end a table's row, or a quotation
        return " " if found["br"] else _STRESS.get(found["tag"].lower(), "")
    if found["callout"] and not gm_only.has_secrets(found[0]):
        return f"{found['quote']}**{(found['title'] or '').strip() or found['callout'].capitalize()}**"
    return f"**{found['marked']}**" if found["marked"] else "" if found["block"] else found[0]


class Index:
    """Which of the vault's files a link means."""

    def __init__(self, files: Iterable[str], aliases: Mapping[str, list[str]]) -> None:
        self._by_ending, self._by_alias = defaultdict(list), defaultdict(list)
        for file in files:
            for ending in paths.endings(fold(without_suffix(file))):
                self._by_ending[ending].append(file)
            for alias in aliases.get(file, ()):
                self._by_alias[fold(alias)].append(file)

    def namesakes(self, link: str) -> list[str]:
        return self._by_ending.get(fold(link)) or self._by_alias.get(fold(link), [])

    def find(self, folder: str, link: str) -> str | None:
        link = paths.from_folder(folder, without_suffix(link)).lstrip("/")
        found = self.namesakes(link)
        return min(found, key=lambda file: paths.remoteness(folder, link, without_suffix(file)), default=None)

    def beside(self, folder: str, link: str) -> str | None:
        """An ordinary Markdown link starts from its own folder."""
        whole = fold(paths.from_folder(folder, f"./{without_suffix(link)}"))
        return next((file for file in self.namesakes(whole) if fold(without_suffix(file)) == whole), None)


@dataclass(frozen=True)
class Rewriter:
    index: Index
    addresses: Mapping[str, str]  # by file: the path of its note in the campaign
    is_taken: Callable[[str], bool]  # whether something in the campaign answers to this name already
    picture: Callable[[str | None, str], str | None]  # the key for a file, which a link names so

    def _picture(self, file: str | None, name: str, label: str, bar: str) -> str:
        key = self.picture(file, name)
        words, _bar, size = label.replace("\\|", "|").rpartition("|")
        width = re.fullmatch(r" *([0-9]{1,4})(?:x[0-9]+)? *", size)
        words = words if width else label
        return (
            f"![{words}{bar + width[1] if width else ''}]({key})"
            if key
            else f"[[{posixpath.basename(name)}]]"
        )

    def _is_plain(self, name: str, file: str) -> bool:
        """Whether the link leads to the same note as it is."""
        address = self.addresses[file]
        is_named = fold(name) in paths.endings(fold(address)) or fold(name) not in paths.endings(
            fold(without_suffix(file))
        )
        is_sole = self.index.namesakes(name) == [file] and not self.is_taken(name)
        return is_named and is_sole and not markdown.is_roll(name)

    def _one(self, found: re.Match[str], folder: str) -> str:
        if found["embed"] is None:
            return _in_plain_markdown(found)
        line = found.string.rfind("\n", 0, found.start()) + 1
        in_table = "\\|" in found[0] or found.string[line : line + 8].lstrip(" >").startswith("|")
        bar, is_wiki = "\\|" if in_table else "|", found["inside"] is not None
        if is_wiki:
            target, _bar, label = found["inside"].replace("\\|", "|").partition("|")
        else:
            url = _URL.fullmatch(found["url"].strip())
            target, label = unicodedata.normalize("NFC", unquote(url[1] if url else "")), found["label"]
            if _ELSEWHERE.match(target):
                return found[0]
        name, mark, heading = (part.strip() for part in target.replace("\\", "/").partition("#"))
        file = (None if is_wiki else self.index.beside(folder, name)) or self.index.find(folder, name)
        if name.lower().endswith(PICTURES):
            return self._picture(file or self.index.find(folder, posixpath.basename(name)), name, label, bar)
        if file in self.addresses and file and not (is_wiki and self._is_plain(name, file)):
            address = self.addresses[file]
            label = label or markdown.name_and_label(f"{without_suffix(name)}{mark}{heading}")[1]
            name = address if "/" in address else f"{address}.md"
        elif is_wiki or name:
            return found[0].removeprefix("!")
        link = f"[[{name}{mark}{heading}{bar}{label}]]"
        return link if BRACKETS.fullmatch(link) else found[0].removeprefix("!")

    def rewritten(self, file: str, text: str) -> str:
        folder = posixpath.dirname(file)
        return _MARKUP.sub(lambda found: self._one(found, folder), text)
