"""A catalogue model as a spreadsheet. Its columns are the model's fields: a new one needs no code here."""

import re
from collections import defaultdict
from copy import deepcopy
from functools import cache
from typing import Any

from django.utils import translation

from inventory.game import GAMES
from inventory.models import CatalogueRow
from inventory.spreadsheets.cells import label_key, without_unit
from inventory.spreadsheets.columns import column_for
from inventory.spreadsheets.vocabulary import Vocabulary
from rules.text import fold

NAMES = ("name_ru", "name_en")
# Weights are kept in kilograms, so a column in another unit is not theirs.
_OTHER_UNIT = re.compile(r"[,(\[] ?(?:в |in )?(?:г|гр|грамм\w*|g|grams?|фунт\w*|lbs?|oz)\b")
Values = dict[str, Any]

# The first alias is also the header of the export in that language.
PLAIN_HEADERS = {
    "name_ru": ["Название", "Наименование", "Имя"],
    "name_en": ["Name", "Title"],
    "description_ru": ["Описание"],
    "description_en": ["Description"],
}


class Table:
    def __init__(self, model: type[CatalogueRow]) -> None:
        self.model = model
        headers: dict[str, list[str]] = defaultdict(list, deepcopy(PLAIN_HEADERS))
        values: dict[str, list[str]] = defaultdict(list)
        for game in GAMES:
            for known, more in ((headers, game.header_words), (values, game.value_words)):
                for name, aliases in more.items():
                    known[name] += aliases
        fields = [
            f for f in (*model._meta.fields, *model._meta.many_to_many) if f.editable and not f.primary_key
        ]
        fields = [field for field in fields if field.name != "picture"]  # a cell cannot hold one
        fields.sort(key=lambda field: field.name.startswith("description_"))
        self.columns = {field.name: column_for(field, values) for field in fields}
        self.links = [field.name for field in model._meta.many_to_many]
        self._headers = Vocabulary(lambda: [(field.name, field.verbose_name) for field in fields], headers)
        self.field_under = cache(self._field_under)  # asked of every cell, in case the header is repeated

    def _field_under(self, header: str) -> str | None:
        key = label_key(header)
        return (
            None
            if _OTHER_UNIT.search(key)
            else self._headers.get(key) or self._headers.get(without_unit(key))
        )

    def header(self, name: str) -> str:
        if name in PLAIN_HEADERS and name.endswith(f"_{translation.get_language()}"):
            return PLAIN_HEADERS[name][0]
        return self._headers.write(name)

    def stored(self) -> list[Values]:
        """Every row, with its links as lists of keys."""
        rows: list[Values] = [dict(row) for row in self.model.objects.order_by("pk").values()]
        for name in self.links:
            keys = defaultdict(list)
            for pk, key in self.model.objects.filter(**{f"{name}__isnull": False}).values_list(
                "pk", f"{name}__key"
            ):
                keys[pk].append(key)
            for row in rows:
                row[name] = keys[row["id"]]
        return rows

    def exported(self, only: set[int] | None = None) -> list[list[str | float]]:
        """The header and the rows, in the current language and sorted by the name in it."""
        names = NAMES[::-1] if translation.get_language() == "en" else NAMES
        order = [*names, *(name for name in self.columns if name not in names)]
        rows = [
            [self.columns[name].write(row[name]) for name in order]
            for row in self.stored()
            if only is None or row["id"] in only
        ]
        rows.sort(key=lambda cells: (fold(str(cells[0] or cells[1])), str(cells)))
        return [[self.header(name) for name in order], *rows]
