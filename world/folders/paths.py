"""Paths such as `People/Doctor`, and the one that a link means, as Obsidian decides it."""

import csv
import posixpath
import re
import unicodedata

from campaigns.writing import gm_only
from rules.text import fold

LONGEST = 400  # of a folder's path
MOST_DEPTH = 12
MOST_ALIASES = 20

_ALIASES = re.compile(r"^alias(?:es)?[ \t]*:([^\n]*(?:\n[ \t-][^\n]*)*)", re.MULTILINE | re.IGNORECASE)


def tidy(path: str) -> str:
    parts = re.split(r"[/\\]", re.sub(r"[\x00-\x1f]", " ", unicodedata.normalize("NFC", path)))
    return "/".join(" ".join(part.split()) for part in parts if part.strip(". "))


def joined(*parts: str) -> str:
    return "/".join(filter(None, parts))


def fits(folder: str) -> bool:
    return len(folder) <= LONGEST and folder.count("/") < MOST_DEPTH


def is_within(folder: str, outer: str) -> bool:
    return not outer or folder == outer or folder.startswith(f"{outer}/")


def endings(path: str) -> list[str]:
    """Every way to write it in a link, from the whole path to the bare name."""
    parts = path.split("/")
    return ["/".join(parts[at:]) for at in range(len(parts))]


def from_folder(folder: str, link: str) -> str:
    """The whole path of a link that begins with `./` or `../`. Any other is as typed."""
    return posixpath.normpath(f"/{folder}/{link}").lstrip("/") if link.startswith(("./", "../")) else link


def remoteness(folder: str, link: str, path: str) -> tuple[bool, bool, int]:
    """Among namesakes, a whole path wins, then one in or below the link's folder, then the shortest."""
    return fold(path) != fold(link), not is_within(fold(path), fold(folder)), len(path)


def in_order(name: str) -> list[tuple[int, str]]:
    """«Session 2» comes before «Session 10»."""
    return [
        (int(run[:18]), "") if run.isdecimal() else (10**18, run)
        for run in re.findall(r"\d+|\D+", fold(name))
    ]


def aliases_in(text: str) -> list[str]:
    """From the front matter: `aliases: [a, b]`, `alias: a`, or a list of `- a` below the key."""
    found = _ALIASES.search(gm_only.front_matter(text))
    if not found:
        return []
    value = found[1].strip()[:5000]
    if value.startswith("-"):
        names = [line.strip().removeprefix("-") for line in value.splitlines()]
    else:
        listed = " ".join(value.removeprefix("[").removesuffix("]").split())
        names = next(csv.reader([listed], skipinitialspace=True), [])
    return [*dict.fromkeys(filter(None, (name.strip().strip("\"'")[:120] for name in names)))][:MOST_ALIASES]
