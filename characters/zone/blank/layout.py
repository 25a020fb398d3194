"""Which cell of a blank belongs to which label, wherever they stand."""

import re
from dataclasses import dataclass, field

from characters.zone.blank.labels import DERIVED, HEADINGS, LIMITS, LISTS
from inventory.spreadsheets.cells import Sheet, column_letter, label_key, without_unit
from inventory.spreadsheets.vocabulary import Vocabulary

Spot = tuple[int, int]  # row and column, from 0
WIDEST_LABEL = 3  # columns that a merged label may span
_FIGURE = re.compile(r"[+\-−–—?]|[+\-−]?[0-9].{0,40}")


@dataclass(frozen=True)
class Found:
    key: str
    address: str
    text: str
    beside: tuple[str, ...] = ()  # the rest of a list's row


@dataclass
class Layout:
    sheet: Sheet
    words: Vocabulary[str]
    found: list[Found] = field(default_factory=list)
    free: dict[Spot, str] = field(default_factory=dict)  # cells that nothing has claimed

    def address(self, spot: Spot) -> str:
        cell = f"{column_letter(spot[1])}{spot[0] + 1}"
        return f"{self.sheet.title}!{cell}" if self.sheet.title else cell

    def key_of(self, text: str) -> str | None:
        return label_of(self.words, text)

    def _is_label(self, spot: Spot) -> bool:
        text = self.free.get(spot, "")
        return text.rstrip("*").endswith(":") or bool(self.key_of(text.partition(":")[0]))

    def _is_figure(self, spot: Spot) -> bool:
        return bool(_FIGURE.fullmatch(self.free.get(spot, "")))

    def _claim(self, key: str, label: Spot, value: Spot) -> None:
        del self.free[label]
        self.found.append(Found(key, self.address(value), self.free.pop(value)))

    def _fits_beside(self, key: str, label: Spot, value: Spot) -> bool:
        if value not in self.free or not self._is_label(value):
            return value in self.free
        # A call sign or an occupation may be a word that is also a label: «Позывной: Сила».
        y, x = value
        is_text = key not in LIMITS and key not in DERIVED and not self._is_figure((y, x + 1))
        is_bare = not re.search(r"[:*]", self.free[value])
        return is_text and is_bare and ":" in self.free[label]

    def _fits_apart(self, key: str, value: Spot) -> bool:
        """Away from its label, a cell must look like the value, and not like a label that we do not know."""
        if key in LIMITS or key in DERIVED:
            return self._is_figure(value)
        y, x = value
        owns_neighbour = self._is_figure((y, x + 1)) and not self.key_of(self._text((y - 1, x + 1)))
        return value in self.free and not self._is_label(value) and not owns_neighbour

    def _text(self, spot: Spot) -> str:
        y, x = spot
        rows = self.sheet.rows
        return rows[y][x] if 0 <= y < len(rows) and x < len(rows[y]) else ""

    def _next_in_row(self, spot: Spot) -> Spot:
        y, x = spot
        return next(((y, x + n) for n in range(1, WIDEST_LABEL + 1) if self._text((y, x + n))), (y, x + 1))

    def _is_member(self, key: str, spot: Spot) -> bool:
        """Focus skills and some perks are called as skills are."""
        text = self.free.get(spot, "")
        if not text or text.rstrip("*").endswith(":"):
            return False
        label = self.key_of(text)
        return label is None or (key != "inventory" and label.startswith(("skill-", "stat-")))

    def _take_list(self, key: str, label: Spot) -> None:
        """Beside the label, and down from it or from that neighbour as far as an empty cell or a label."""
        top, x = label
        del self.free[label]
        y = top + 1
        below, right = (self._is_member(key, spot) for spot in ((y, x), (top, x + 1)))
        if right and not below:
            y, x = top, x + 1
        while self._text((y, x)):
            if (y, x) in self.free:
                if not self._is_member(key, (y, x)):
                    break
                rest = [(y, x + 1), (y, x + 2)] if key == "inventory" else []
                beside = tuple("" if self._is_label(spot) else self.free.pop(spot, "") for spot in rest)
                self.found.append(Found(key, self.address((y, x)), self.free.pop((y, x)), beside))
            elif self._text((y, x)).rstrip("*").endswith(":"):
                break
            y += 1

    def _labels(self) -> list[tuple[Spot, str]]:
        return [(spot, key) for spot, text in self.free.items() if (key := self.key_of(text))]

    def read(self) -> None:
        """Surer places come first: the label's own cell, then beside it, below it and further along."""
        self.free = {
            (y, x): text for y, row in enumerate(self.sheet.rows) for x, text in enumerate(row) if text
        }
        for spot, text in list(self.free.items()):
            label, _colon, value = (part.strip(" *") for part in text.partition(":"))
            y, x = spot
            is_value = x > 0 and self.key_of(self.free.get((y, x - 1), "")) not in (None, *HEADINGS)
            if value and not is_value and (key := self.key_of(label)) and key not in HEADINGS:
                self.found.append(Found(key, self.address(spot), value))
                del self.free[spot]
        singles = [(spot, key) for spot, key in self._labels() if key not in LISTS and key not in HEADINGS]
        for (y, x), key in singles:
            if (y, x) in self.free and self._fits_beside(key, (y, x), (y, x + 1)):
                self._claim(key, (y, x), (y, x + 1))
        for spot, key in self._labels():
            if key in LISTS and spot in self.free:
                self._take_list(key, spot)
        for (y, x), key in singles:
            for value_at in ((y + 1, x), self._next_in_row((y, x))):
                if (y, x) in self.free and self._fits_apart(key, value_at):
                    self._claim(key, (y, x), value_at)
        for spot, _key in self._labels():
            del self.free[spot]  # headings, and labels with nothing filled in

    def leftovers(self) -> list[tuple[str, str]]:
        """Address and text of what was not understood, with neighbours in a row joined."""
        runs: list[tuple[str, str]] = []
        for (y, x), text in self.free.items():
            if (y, x - 1) in self.free:
                runs[-1] = runs[-1][0], f"{runs[-1][1]} {text}"
            else:
                runs.append((self.address((y, x)), text))
        return runs


def label_of(words: Vocabulary[str], text: str) -> str | None:
    """«Сила (СЛ)» and «Рост, см» are labels; a sentence that begins like one is not."""
    key = label_key(text)
    bare = without_unit(key)
    return words.get(key) or (words.get(bare) if len(key) - len(bare) <= len(" (навык)") else None)
