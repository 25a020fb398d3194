"""An adventure in memory, and what its rows need of each other."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from typing_extensions import TypedDict

from archives.adventure.kinds import CARRIED
from archives.campaign.scope import UPLOAD_NAME, game_tables
from archives.checking import ID
from archives.tables import Row, columns
from campaigns.models import Tracked
from campaigns.words import Text, in_words
from inventory.models.catalogue import true_name
from rules.text import fold


class Link(TypedDict):
    """In this row, `[[name]]` leads to this id or catalogue key."""

    row: str
    name: str  # folded
    target: str


@dataclass
class Adventure:
    name: str
    game: str
    clock: int  # of the campaign that it left, by which its timers are set
    tables: dict[str, list[Row]]  # by model label
    links: list[Link]
    spares: list[Row] = field(default_factory=list)  # shared catalogue rows, for a site that lacks them

    def files(self) -> set[str]:
        return {text for text in texts_in([self.tables, self.spares]) if UPLOAD_NAME.fullmatch(text)}


class Thing(NamedTuple):
    id: str
    name: str


def texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for inner in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from texts_in(inner)


def with_texts(value: Any, change: Any) -> Any:
    """A copy in which `change` has had every text but the keys."""
    if isinstance(value, dict):
        return {key: with_texts(inner, change) for key, inner in value.items()}
    if isinstance(value, list):
        return [with_texts(inner, change) for inner in value]
    return change(value) if isinstance(value, str) else value


@cache
def keys_of(label: str) -> dict[str, Any]:
    """The columns that point at game rows."""
    fields = columns(game_tables()[label])
    return {name: f for name, f in fields.items() if f.related_model and issubclass(f.related_model, Tracked)}


class RowGraph:
    """Rows by id. Each needs its parts, and whatever it names: by a column, inside JSON, or by a link."""

    def __init__(self, tables: dict[str, list[Row]], links: Iterable[Link] = ()) -> None:
        self.rows = {row["id"]: row for rows in tables.values() for row in rows}
        self.labels = {row["id"]: label for label, rows in tables.items() for row in rows}
        self._also: dict[str, list[str]] = defaultdict(list)
        self._by_key = {row["spec"].get("key"): row["id"] for row in tables.get("inventory.ownitem", ())}
        for key, row in self.rows.items():
            for column in CARRIED[self.labels[key]].part_of:
                self._also[row[column]].append(key)
        self.follow(links)

    def follow(self, links: Iterable[Link]) -> None:
        for link in links:
            self._also[link["row"]].append(link["target"])

    def _needs(self, key: str) -> Iterator[str]:
        for text in (*texts_in(self.rows[key]), *self._also.get(key, ())):
            yield from (named for named in (self._by_key.get(text), *ID.findall(text)) if named in self.rows)

    def needed_by(self, picked: Iterable[str], but: Collection[str] = ()) -> set[str]:
        found, queue = set(), [key for key in picked if key in self.rows]
        while queue:
            if (key := queue.pop()) not in found and key not in but:
                found.add(key)
                queue += self._needs(key)
        return found

    def tables(self, keys: Collection[str]) -> dict[str, list[Row]]:
        tables = defaultdict(list)
        for key in sorted(keys):
            tables[self.labels[key]].append(self.rows[key])
        return {label: tables[label] for label in CARRIED if label in tables}

    def name_of(self, key: str) -> str:
        label = self.labels[key]
        column = CARRIED[label].named
        if not column:
            return _("The map's picture and scale")
        value = self.rows[key][column]
        if column in keys_of(label):
            return self.name_of(value)
        return (in_words(true_name(value), reveal=True) if isinstance(value, dict) else value) or "—"

    def things(self) -> list[tuple[Text, list[Thing]]]:
        """What can be picked, under its headings. A note of the plan is not listed again among the notes."""
        found = defaultdict(list)
        planned = {row["note_id"] for key, row in self.rows.items() if self.labels[key] == "story.plannote"}
        for key, label in self.labels.items():
            if CARRIED[label].heading and CARRIED[label].is_picked(self.rows[key]) and key not in planned:
                found[label].append(Thing(key, self.name_of(key)))
        return [
            (kind.heading, sorted(found[label], key=lambda thing: (fold(thing.name), thing.id)))
            for label, kind in CARRIED.items()
            if label in found
        ]

    def everything(self) -> list[str]:
        return [thing.id for _heading, things in self.things() for thing in things]
