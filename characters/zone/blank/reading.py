"""What a blank says about a character, and what in it was not understood."""

import re
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from django.utils.translation import gettext as _

from campaigns.viewer import Viewer
from campaigns.words import choices, in_every_language, word
from characters.sheet_fields import Value
from characters.zone.actions.radiation import MUTATION
from characters.zone.blank import labels
from characters.zone.blank.layout import Found, Layout, label_of
from characters.zone.blank.state import KeptCondition, KeptItem, State, holds_state, read_state
from characters.zone.models import ZoneMutation, ZonePerk, ZoneTrait
from characters.zone.sheet_fields import FIELDS
from inventory.models import Carrying, CatalogueRow
from inventory.models.catalogue import Spec, name_of
from inventory.selectors import on_offer
from inventory.spreadsheets import files
from inventory.spreadsheets.cells import Unreadable, label_key, quoted, readable, whole_number
from inventory.spreadsheets.columns import DASHES
from inventory.spreadsheets.tables import NAMES
from inventory.spreadsheets.vocabulary import Vocabulary, split
from rules.text import name_key
from rules.zone import levels
from rules.zone.terms import Skill

Kept = TypeVar("Kept", KeptItem, KeptCondition)

GIFTS: dict[str, type[CatalogueRow]] = {
    ZoneTrait.kind: ZoneTrait,
    ZonePerk.kind: ZonePerk,
    MUTATION: ZoneMutation,
}
RESISTANCE = "stat-resistance"
MOST_CELLS = 2000
MOST_ITEMS = 200
MOST_IN_A_STACK = 100_000
LONGEST_NAME = 120
_COUNTED = re.compile(r"(.+?)(?: [x×х*] ?([0-9]+)| ?\(([0-9]+)(?: ?шт\.?)?\)|(?: [-–—])? ([0-9]+) ?шт\.?)")
_UNITS = re.compile(r" ?(?:см|кг|лет|года?|руб|р|шт|cm|kg)\.?$|^[x×х] ?")


@dataclass(frozen=True)
class Thing:
    name: str
    quantity: int
    place: str
    key: str  # empty when the catalogue has no such item
    kept: dict[str, Any] | None = None  # its spec and state, from an exported workbook

    @property
    def is_plain(self) -> bool:
        return not self.key and not self.kept

    def __str__(self) -> str:
        return f"{self.name} × {self.quantity}" if self.quantity > 1 else self.name


@dataclass
class Blank:
    values: dict[str, Value] = field(default_factory=dict)  # None stands for «?»
    resistance_hidden: bool = True
    focus: list[str] = field(default_factory=list)
    gifts: list[tuple[str, Spec]] = field(default_factory=list)
    things: list[Thing] = field(default_factory=list)
    state: State = field(default_factory=State)  # with the conditions that are still listed, and no items
    passed_over: list[str] = field(default_factory=list)  # understood, but not taken from a blank
    problems: list[str] = field(default_factory=list)


def _name_key(name: str) -> str:
    return label_key(name_key(name))


def _by_name(specs: list[Spec]) -> dict[str, Spec]:
    return {_name_key(spec[name]): spec for spec in specs[::-1] for name in NAMES if name in spec}


def _take_named(rows: list[Kept], name: str) -> Kept | None:
    key = _name_key(name)
    at = next((at for at, row in enumerate(rows) if _name_key(row.listed_as) == key), None)
    return None if at is None else rows.pop(at)


def _number(text: str, least: int, most: int) -> int:
    number = whole_number(_UNITS.sub("", text))
    if not least <= number <= most:
        message = _("%(text)s must be from %(least)s to %(most)s.")
        raise Unreadable(message % {"text": quoted(text), "least": least, "most": most})
    return number


class _Reader:
    def __init__(self, viewer: Viewer, kept: State) -> None:
        self.viewer, self.kept = viewer, kept
        self.blank = Blank(state=replace(kept, items=[], conditions=[]))
        self.listed_as: list[str] = []  # of each of the blank's things
        self.items = _by_name(on_offer(viewer))
        self.gifts = {
            kind: _by_name([row.spec() for row in model.objects.all()]) for kind, model in GIFTS.items()
        }
        self.skills, self.places = Vocabulary(lambda: choices(Skill)), Vocabulary(lambda: Carrying.choices)

    def take(self, found: Found) -> None:
        key, text = found.key, found.text
        if key in ("gifts", "effects") and (condition := _take_named(self.kept.conditions, text)):
            self.blank.state.conditions.append(condition)
        elif key in labels.DERIVED or key == "effects" or (key == "gm_notes" and not self.viewer.is_gm):
            self.blank.passed_over.append(f"{labels.LABELS[key]}: {text}")
        elif key in labels.LISTS:
            single = bool(found.beside and found.beside[0])
            for member in [text] if single else split(text, self._is_known):
                if member not in DASHES and label_key(member) not in ("нет", "none"):
                    self._attempt(found, member)
        else:
            self._attempt(found, text)

    def _is_known(self, text: str) -> bool:
        return any(_name_key(text) in rows for rows in (self.items, *self.gifts.values()))

    def _attempt(self, found: Found, text: str) -> None:
        try:
            readable(found.text)
            if found.key == "inventory":
                self._thing(text, *found.beside)
            elif found.key == "focus":
                self.blank.focus.append(self.skills.read(text))
            elif found.key == "gifts":
                self._gift(text)
            elif self.blank.values.setdefault(found.key, value := self._value(found.key, text)) != value:
                raise Unreadable(_("%(text)s differs from the value given earlier.") % {"text": quoted(text)})
        except Unreadable as error:
            self.blank.problems.append(f"{found.address}, {labels.LABELS[found.key]}: {error}")

    def _value(self, key: str, text: str) -> Value:
        if key not in labels.LIMITS:
            if len(text) > FIELDS[key].length:
                raise Unreadable(_("It is longer than %(most)s characters.") % {"most": FIELDS[key].length})
            return text if FIELDS[key].is_prose else " ".join(text.split())
        if text in ("?", *DASHES):
            return None
        # «118/160» and «8 (+1)»: the rest is derived.
        number = _number(re.split(r"[/(]| из | of ", text)[0].strip(), *labels.LIMITS[key])
        if key == RESISTANCE:
            self.blank.resistance_hidden = any(
                mark in text for mark in in_every_language(labels.HIDDEN).values()
            )
        return number

    def _gift(self, name: str) -> None:
        for kind, rows in self.gifts.items():
            if row := rows.get(_name_key(name)):
                if (kind, row) not in self.blank.gifts:
                    self.blank.gifts.append((kind, row))
                return
        raise Unreadable(_("%(text)s is not known.") % {"text": quoted(name)})

    def _thing(self, name: str, count: str = "", place: str = "") -> None:
        if len(name) > LONGEST_NAME:
            raise Unreadable(_("It is longer than %(most)s characters.") % {"most": LONGEST_NAME})
        if len(self.blank.things) >= MOST_ITEMS:
            raise Unreadable(_("A blank may list %(most)s items at most.") % {"most": MOST_ITEMS})
        if not count and _name_key(name) not in self.items and (match := _COUNTED.fullmatch(name)):
            name, count = match[1], match[2] or match[3] or match[4]
        quantity = _number(readable(count), 1, MOST_IN_A_STACK) if count else 1
        key = ""
        self.listed_as.append(_name_key(name))
        if spec := self.items.get(_name_key(name)):
            name, key = str(word(name_of(spec))), spec["key"]
        self.blank.things.append(Thing(name, quantity, self.places.get(place) or "", key))

    def restore_things(self) -> None:
        """A gun takes back the lines of its rounds and accessories. If those were edited, it comes bare."""
        things, at = [], 0
        lines = [
            (name, thing.quantity) for name, thing in zip(self.listed_as, self.blank.things, strict=True)
        ]
        while at < len(lines):
            thing = self.blank.things[at]
            kept = _take_named(self.kept.items, lines[at][0]) if thing.place else None
            at += 1
            if kept:
                parts = [(_name_key(name), count) for name, count in kept.parts]
                is_whole = lines[at : at + len(parts)] == parts
                at += len(parts) * is_whole
                state = kept.state if is_whole else {"spent": kept.state.get("spent", 0)}
                thing = replace(thing, kept={"spec": kept.spec, "state": state})
            things.append(thing)
        self.blank.things = things


def _settle_level(blank: Blank) -> None:
    """The site derives the level from experience."""
    level, xp = blank.values.get("level"), blank.values.get("xp")
    if not isinstance(xp, int):
        xp = blank.values["xp"] = levels.xp_for_level(int(level or 1))
    blank.values["level"] = due = levels.level_for_xp(xp)
    if level and level != due:
        message = _("The blank says level %(level)s, but its experience gives level %(due)s.")
        blank.problems.append(message % {"level": level, "due": due})


def read_blank(viewer: Viewer, data: bytes) -> Blank:
    words = labels.vocabulary()
    sheets = files.read(data, lambda cell: bool(label_of(words, cell)))
    reader = _Reader(viewer, next((read_state(sheet) for sheet in sheets if holds_state(sheet)), State()))
    blank, sheets = reader.blank, [sheet for sheet in sheets if not holds_state(sheet)]
    if sum(bool(cell) for sheet in sheets for row in sheet.rows for cell in row) > MOST_CELLS:
        raise Unreadable(_("A blank may have %(most)s filled cells at most.") % {"most": MOST_CELLS})
    for sheet in sheets:
        layout = Layout(sheet, words)
        layout.read()
        for found in layout.found:
            reader.take(found)
        blank.problems += [f"{address}: {quoted(text)}" for address, text in layout.leftovers()]
    if not blank.values:
        raise Unreadable(_("No labels of a character sheet were found, such as “Name” or “Strength”."))
    reader.restore_things()
    _settle_level(blank)
    return blank
