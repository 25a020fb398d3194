"""Keeping an adventure's `[[links]]` true in a campaign that has names of its own.

A link leads to the first bearer of its name. So a newcomer that would not be the first takes a number, and
a link whose target goes by another name here gets that name, and reads as before.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import count

from archives.adventure.contents import Link, keys_of, with_texts
from archives.adventure.kinds import CARRIED
from archives.campaign.scope import path_to_campaign
from archives.tables import columns
from campaigns.engine import Act
from campaigns.models import Tracked
from campaigns.viewer import Viewer
from campaigns.writing.links import FILING, LINK_SOURCES, name_and_label
from campaigns.writing.markdown_parser import BRACKETS
from inventory.models.catalogue import true_name
from rules.text import fold

_SPEC_NAMES = ("name_ru", "name_en")
_HEADING = re.compile(r"(?<=\S)#.*")
_LONGEST = 110  # characters of a name before its number


class Names:
    """All that a viewer can link to, as it stands."""

    def __init__(self, viewer: Viewer) -> None:
        self.bearers: dict[str, list[str]] = {}  # by folded name: those of the first source that has it
        self.of: dict[str, list[str]] = defaultdict(list)  # by id
        self.addresses: dict[str, str] = {}
        self._filing = FILING.last(viewer)
        for source in LINK_SOURCES:
            found = defaultdict(list)
            for name, key, address in source(viewer):
                found[fold(name)].append(key)
                self.of[key].append(name)
                self.addresses.setdefault(key, address)
            self.bearers = {**found, **self.bearers}

    def _leads(self, link: Link, name: str) -> bool:
        """Whichever way its namesakes are sorted."""
        name = self._filing.spelled(link["row"], fold(name))
        keys = self.bearers.get(name, [])
        ranked = (self._filing.ranked(link["row"], name, order) for order in (keys, keys[::-1]))
        return all(link["target"] in order[:1] for order in ranked)

    def holds(self, link: Link) -> bool:
        return any(self._leads(link, name) for name in (link["name"], link["name"].partition("#")[0].strip()))

    def instead(self, link: Link) -> str | None:
        """A name of its target by which the link would get there."""
        return next((name for name in self.of[link["target"]] if self._leads(link, name)), None)


def _column(row: Tracked) -> str:
    """The one that holds its own name, if any. A version of a shared row bears that row's."""
    label = row.row_key[0]
    kind = CARRIED[label]
    is_named = kind.heading and kind.is_picked(row.as_row()) and kind.named not in keys_of(label)
    return kind.named if is_named and not getattr(row, "shared_key", "") else ""


def _name(value: str | dict[str, str]) -> str:
    return value if isinstance(value, str) else true_name(value).ru or true_name(value).en


def _number(row: Tracked, column: str, taken: set[str]) -> str:
    value = getattr(row, column)
    names = [value] if isinstance(value, str) else [value[key] for key in _SPEC_NAMES if value.get(key)]
    for number in count(2):
        numbered = {name: f"{name[:_LONGEST]} ({number})" for name in names}
        if taken.isdisjoint(map(fold, numbered.values())):
            break
    taken.update(map(fold, numbered.values()))
    if isinstance(value, str):
        setattr(row, column, numbered[value])
    else:
        setattr(row, column, value | {key: numbered[value[key]] for key in _SPEC_NAMES if value.get(key)})
    return _name(getattr(row, column))


def _older(act: Act, model: type[Tracked], column: str, new: set[str]) -> set[tuple[str, str]]:
    """The folders and names of the rows that were here before."""
    stored = model.objects.filter(**{str(path_to_campaign(model)): act.campaign})
    rows = stored.values("id", column, *{"folder"}.intersection(columns(model)))
    return {(row.get("folder", ""), fold(_name(row[column]))) for row in rows if row["id"] not in new}


def tell_apart(act: Act, rows: list[Tracked], links: list[Link]) -> Iterator[tuple[Tracked, str]]:
    """Number the newcomers that have an older namesake of their kind, or whose links would go astray."""
    names, older = Names(act.viewer), cache(partial(_older, act, new={row.pk for row in rows}))
    astray = {link["target"] for link in links if not (names.holds(link) or names.instead(link))}
    taken = set(names.bearers)
    for row in rows:
        if (column := _column(row)) and (name := _name(value := getattr(row, column))):
            key = value["key"] if isinstance(value, dict) else row.pk
            is_a_twin = (getattr(row, "folder", ""), fold(name)) in older(type(row), column)
            if is_a_twin or (key in astray and names.of[key]):
                yield row, _number(row, column, taken)


def _relinked(renamed: dict[str, str], text: str) -> str:
    def link(found: re.Match[str]) -> str:
        name, label = name_and_label(found[1])
        if (now := renamed.get(fold(name))) is None:
            return found[0]
        in_a_table = text.startswith("|", text.rfind("\n", 0, found.start()) + 1)  # where a bar ends a cell
        heading, bar = "".join(_HEADING.findall(name)), r"\|" if in_a_table else "|"
        return f"[[{now}{heading}{bar}{label}]]"

    return BRACKETS.sub(link, text)


def relink(act: Act, models: dict[str, type[Tracked]], links: Iterable[Link]) -> Iterator[Tracked]:
    """Yields the rows that it has changed. `models` are those of the newcomers, by id."""
    names, renamed = Names(act.viewer), defaultdict[str, dict[str, str]](dict)
    for link in links:
        if not names.holds(link) and (name := names.instead(link)):
            renamed[link["row"]][link["name"]] = name
    for row in (models[key].objects.get(pk=key) for key in renamed):
        for column, value in row.as_row().items():
            if (changed := with_texts(value, partial(_relinked, renamed[row.pk]))) != value:
                setattr(row, column, changed)
        yield row
