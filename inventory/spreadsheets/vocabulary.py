"""The words by which a spreadsheet may name each of a set of things."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from typing import Any, Generic, TypeVar

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from inventory.spreadsheets.cells import Unreadable, label_key, quoted, without_unit

Thing = TypeVar("Thing")
MOST_LISTED = 20


class Vocabulary(Generic[Thing]):
    """A thing answers to its own value, then to its label in any language, then to its aliases."""

    def __init__(
        self,
        labels: Callable[[], Iterable[tuple[Thing, object]]],
        aliases: Mapping[Any, Iterable[str]] | None = None,
    ) -> None:
        """`labels` is called once in each language."""
        self.labels = {thing: str(label) for thing, label in labels()}
        names = []
        for code, _name in settings.LANGUAGES:
            with translation.override(code):
                names += [(thing, label_key(label)) for thing, label in labels()]
        ranked = (
            [(thing, label_key(thing)) for thing in self.labels],
            names,
            [(thing, label_key(alias)) for thing in self.labels for alias in (aliases or {}).get(thing, ())],
            [(thing, without_unit(name)) for thing, name in names],
        )
        self._meanings: dict[str, set[Thing]] = {}
        for pairs in reversed(ranked):
            rank = defaultdict(set)
            for thing, key in pairs:
                if key:
                    rank[key].add(thing)
            self._meanings |= rank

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
