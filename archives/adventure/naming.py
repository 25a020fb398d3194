"""Keeping an adventure's `[[links]]` true in a campaign that has names of its own.

A link leads to the first bearer of its name. So a newcomer that would not be the first takes a number, and
a link whose target goes by another name here gets that name, and reads as before.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import count

from archives.adventure.contents import Link, keys_of, with_texts
from archives.adventure.kinds import CARRIED
from archives.campaign.scope import path_to_campaign
from campaigns.engine import Act
from campaigns.models import Tracked
from campaigns.viewer import Viewer
from campaigns.writing.links import LINK_SOURCES, name_and_label
from campaigns.writing.markdown_parser import BRACKETS
from inventory.models.catalogue import true_name
from rules.text import fold

_SPEC_NAMES = ("name_ru", "name_en")
_LONGEST = 110  # characters of a name before its number


class Names:
    """All that a viewer can link to, as it stands."""

    def __init__(self, viewer: Viewer) -> None:
        self.bearers: dict[str, set[str]] = {}  # by folded name: those of the first source that has it
        self.of: dict[str, list[str]] = defaultdict(list)  # by id
        self.addresses: dict[str, str] = {}
        for source in LINK_SOURCES:
            found = defaultdict(set)
            for name, key, address in source(viewer):
                found[fold(name)].add(key)
                self.of[key].append(name)
                self.addresses.setdefault(key, address)
            self.bearers = {**found, **self.bearers}

    def leads(self, name: str, key: str) -> bool:
        return self.bearers.get(fold(name)) == {key}

    def leading_to(self, key: str) -> str | None:
        return next((name for name in self.of[key] if self.leads(name, key)), None)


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


def tell_apart(act: Act, rows: list[Tracked], links: list[Link]) -> Iterator[tuple[Tracked, str]]:
    """Number the newcomers that have an older namesake of their kind, or whose links would go astray."""
    names, targets, new = Names(act.viewer), {link["target"] for link in links}, {row.pk for row in rows}
    taken, older = set(names.bearers), dict[type[Tracked], set[str]]()
    for row in rows:
        if not (column := _column(row)) or not (name := _name(value := getattr(row, column))):
            continue
        if (model := type(row)) not in older:
            stored = model.objects.filter(**{str(path_to_campaign(model)): act.campaign})
            older[model] = {
                fold(_name(each)) for pk, each in stored.values_list("pk", column) if pk not in new
            }
        key = value.get("key") if isinstance(value, dict) else row.pk
        if fold(name) in older[model] or (key in targets and names.of[key] and not names.leading_to(key)):
            yield row, _number(row, column, taken)


def _relinked(renamed: dict[str, str], text: str) -> str:
    def link(found: re.Match[str]) -> str:
        name, label = name_and_label(found[1])
        if (now := renamed.get(fold(name))) is None:
            return found[0]
        in_a_table = text.startswith("|", text.rfind("\n", 0, found.start()) + 1)  # where a bar ends a cell
        return f"[[{now}]]" if in_a_table else f"[[{now}|{label}]]"

    return BRACKETS.sub(link, text)


def relink(act: Act, models: dict[str, type[Tracked]], links: Iterable[Link]) -> Iterator[Tracked]:
    """Yields the rows that it has changed. `models` are those of the newcomers, by id."""
    names, renamed = Names(act.viewer), defaultdict[str, dict[str, str]](dict)
    for link in links:
        if not names.leads(link["name"], link["target"]) and (name := names.leading_to(link["target"])):
            renamed[link["row"]][link["name"]] = name
    for row in (models[key].objects.get(pk=key) for key in renamed):
        for column, value in row.as_row().items():
            if (changed := with_texts(value, partial(_relinked, renamed[row.pk]))) != value:
                setattr(row, column, changed)
        yield row
