"""Where `[[Name]]` leads: to what bore that name when the link was written, whatever it is called since.

Only what the reader may know is considered, and the link reads as typed, so a link to a secret looks like
a link to nothing. A link written before its target leads to the first thing that took the name.
"""

import hashlib
import re
from collections.abc import Callable, Container, Iterable, Sequence
from copy import copy
from functools import cache, partial
from typing import NamedTuple

from campaigns.memory import remembered_as_is
from campaigns.registry import Registry
from campaigns.selectors.names import history_of
from campaigns.viewer import Viewer
from rules.text import fold

LinkSource = Callable[[Viewer], Iterable[tuple[str, str, str]]]  # the names, ids and addresses that they know
LINK_SOURCES = Registry[LinkSource]()  # among namesakes the first wins
# The ids of things whose former names the reader must not learn by where a link leads.
DISGUISED = Registry[Callable[[Viewer], Container[str]]]()


class Filing:
    """For things that lie in folders: what a link means there depends on the row that it is written in."""

    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer

    def spelled(self, row_id: str, name: str) -> str:
        """As its link source has it."""
        return name

    def ranked(self, row_id: str, name: str, ids: Sequence[str]) -> Sequence[str]:
        """Those of one source's namesakes that it may lead to, the nearest first."""
        return ids


FILING = Registry[type[Filing]](Filing)


class Target(NamedTuple):
    id: str
    address: str


class _Known(NamedTuple):
    ids: dict[str, list[str]]  # by folded name
    addresses: dict[str, str]  # by id


@remembered_as_is
def _known(viewer: Viewer, source: LinkSource) -> _Known:
    known = _Known({}, {})
    for name, key, address in source(viewer):
        known.ids.setdefault(fold(name), []).append(key)
        known.addresses.setdefault(key, address)
    return known


def name_and_label(inside: str) -> tuple[str, str]:
    """`[[Мельница|у мельницы]]` links to the first and reads as the second."""
    name, _bar, label = inside.partition("|")
    name = name.rstrip("\\").strip()  # a table escapes the bar
    return name, label.strip() or re.sub(
        r"(?<=\S)#(?=\S)", " › ", re.sub(r"\A#(?=\S)|#\^.*", "", name)
    ) or name


def anchor_of(heading: str) -> str:
    """It ignores case and punctuation, and does not give away the words of a link that has a label."""
    words = " ".join(re.findall(r"[^\W_]+", fold(heading)))
    return f"h{hashlib.sha256(words.encode()).hexdigest()[:8]}"


class Links:
    """One reader's links. Share it between the texts of a page: each source is read once, if at all."""

    def __init__(self, viewer: Viewer, *, taps: bool = True) -> None:
        self.viewer = viewer
        self.for_gm = viewer.is_gm
        self.taps = taps  # whether a button may stand beside a link
        self._known = cache(partial(_known, viewer))
        self._history = cache(partial(history_of, viewer.campaign.pk))
        self._filing = FILING.last(viewer)
        self._row = ""

    def within(self, row_id: str) -> "Links":
        """For the text of this row. Without one, links are taken to be written just now."""
        links = copy(self)
        links._row = row_id
        return links

    def address(self, name: str) -> str | None:
        target = self.target(name)
        return target.address if target else None

    def target(self, name: str) -> Target | None:
        """`Name#Heading` leads into a note, and `#Heading` within this one."""
        name = fold(name)
        written = self._history(None).written(self._row, name)
        if (found := self._bearer(name, written)) or "#" not in name:
            return found
        page, *_outer, heading = (part.strip() for part in name.split("#"))
        found = self._bearer(page, written) if page else Target("", "")
        if found is None or "#" in found.address or heading.startswith("^"):
            return found if page else None
        return Target(found.id, f"{found.address}#{anchor_of(heading)}")

    def _bearer(self, name: str, written: float) -> Target | None:
        name = self._filing.spelled(self._row, name)
        later: list[tuple[int, Target]] = []
        for source in LINK_SOURCES:
            known = self._known(source)
            tenures = self._history(source).tenures.get(name, {})
            present = known.ids.get(name, [])
            if not (present or tenures):
                continue
            former = [
                key
                for key, tenure in tenures.items()
                if key in known.addresses and key not in present and tenure.outlasted(written)
                if not any(key in disguised(self.viewer) for disguised in DISGUISED)
            ]
            for key in (*former, *self._filing.ranked(self._row, name, present)):
                since = tenures[key].since if key in tenures else 0
                if since <= written:
                    return Target(key, known.addresses[key])
                later.append((since, Target(key, known.addresses[key])))
        return min(later, key=lambda pair: pair[0])[1] if later else None


class LiveLinks(Links):
    """For a page that is drawn after every action. A few targets are far lighter to keep than every name."""

    def target(self, name: str) -> Target | None:
        return _target(self.viewer, self._row, name)


class FoundLinks(NamedTuple):
    """Where one text's links lead for a reader. It is a plain value, equal for readers who know the same."""

    for_gm: bool
    targets: tuple[tuple[str, Target | None], ...]

    def target(self, name: str) -> Target | None:
        return dict(self.targets)[name]


def found_links(viewer: Viewer, row_id: str, names: Iterable[str]) -> FoundLinks:
    return FoundLinks(viewer.is_gm, tuple((name, _target(viewer, row_id, name)) for name in names))


@remembered_as_is
def _target(viewer: Viewer, row_id: str, name: str) -> Target | None:
    return Links(viewer).within(row_id).target(name)
