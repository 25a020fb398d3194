"""The words by which a spreadsheet may name each of a set of things."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from typing import Any, Generic, TypeVar

from django.utils.translation import gettext as _

from campaigns.words import in_every_language
from inventory.spreadsheets.cells import Unreadable, label_key, quoted, without_unit

Thing = TypeVar("Thing")
MOST_LISTED = 20


class Vocabulary(Generic[Thing]):
    """A thing answers to its own value, then to its label in any language, then to its aliases."""

    def __init__(
        self, labels: Iterable[tuple[Thing, object]], aliases: Mapping[Any, Iterable[str]] | None = None
    ) -> None:
        self.labels: dict[Thing, str] = {}
        ranks: list[dict[str, set[Thing]]] = [defaultdict(set) for _rank in range(4)]
        for thing, label in labels:
            self.labels[thing] = str(label)
            names = [label_key(name) for name in in_every_language(label).values()]
            others = map(label_key, (aliases or {}).get(thing, ()))
            for rank, keys in zip(
                ranks, ([label_key(thing)], names, others, map(without_unit, names)), strict=True
            ):
                for key in filter(None, keys):
                    rank[key].add(thing)
        self._meanings = {key: things for rank in reversed(ranks) for key, things in rank.items()}

    def get(self, text: str) -> Thing | None:
        things = self._meanings.get(label_key(text), ())
        return next(iter(things)) if len(things) == 1 else None

    def read(self, text: str) -> Thing:
        if (thing := self.get(text)) is not None:
            return thing
        if label_key(text) in self._meanings:
            raise Unreadable(_("%(text)s has more than one meaning.") % {"text": quoted(text)})
        labels = list(self.labels.values())
        if len(labels) > MOST_LISTED:
            labels = get_close_matches(text[:120], labels)
        hint = " " + _("Possible values: %(values)s.") % {"values": ", ".join(labels)} if labels else ""
        raise Unreadable(_("%(text)s is not known.") % {"text": quoted(text)} + hint)

    def write(self, thing: Thing) -> str:
        """Its label, unless that would not read back as the same thing."""
        label = self.labels.get(thing, "")
        return label if self.get(label) == thing and not re.search(r"[;\n]", label) else str(thing)


def split(text: str, is_whole: Callable[[str], object]) -> list[str]:
    """The members of a list in one cell. A comma parts them too, unless it is inside a known name."""
    pieces = [piece.strip() for piece in re.split(r"[;\n]", text)]
    parts = [part for piece in pieces for part in ([piece] if is_whole(piece) else piece.split(","))]
    return [part.strip() for part in parts if part.strip()]


def join(members: list[str]) -> str:
    return ("; " if any("," in member for member in members) else ", ").join(members)
