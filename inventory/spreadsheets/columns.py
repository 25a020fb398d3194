"""How each kind of model field is read from a cell and written to one."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from inventory.fields import LARGEST, NumbersField, TicksField
from inventory.spreadsheets.cells import Unreadable, quoted, readable, tidy, whole_number
from inventory.spreadsheets.vocabulary import Vocabulary, join, split

Aliases = Mapping[str, Iterable[str]]
DASHES = ("-", "–", "—")
_NAMED_NUMBER = re.compile(r"(.*?[^\s:=])[\s:=]*(?:(?<![\w.,])|(?=[+\-−–]))([+\-−–]? ?[0-9]+) ?%?")
_TIMES = re.compile(r"(.*\S) [×xх*] ?([0-9]+)")
_DECIMAL = re.compile(r"([0-9]{1,2})[.,]([0-9]+)")
_MONTH = "(?:янв|фев|мар|апр|май|июн|июл|авг|сен|окт|ноя|дек|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = re.compile(rf"(?i){_MONTH}[.-]\d\d|\d\d?[.-]{_MONTH}|\d\d?([./])\d\d?\1\d{{4}}")


class Column:
    """Text, and any field whose own `to_python` can read it."""

    blanks: tuple[str, ...] = ("",)

    def __init__(self, field: Any) -> None:
        self.field = field
        self.required = not (field.blank or field.has_default())
        self._read: dict[str, Any] = {}  # most cells of a column repeat

    def parse(self, text: str) -> Any:
        return self.field.to_python(text)

    def show(self, value: Any) -> str | float:
        return tidy(str(value))

    def default(self) -> Any:
        return self.field.get_default()

    def same(self, old: Any, new: Any) -> bool:
        return old == new or self.write(old) == self.write(new)

    def read(self, text: str) -> Any:
        if readable(text) not in self._read:
            self._read[text] = self._checked(text)
        return self._read[text]

    def _checked(self, text: str) -> Any:
        if text in self.blanks:
            if self.required:
                raise Unreadable(gettext("A value is needed."))
            return self.default()
        try:
            value = self.parse(text)
            self.field.run_validators(value)
        except ValidationError as error:
            raise Unreadable(f"{quoted(text)}: {error.messages[0]}") from None
        return value

    def write(self, value: Any) -> str | float:
        """A zero or a "no" is left out where an empty cell means the same."""
        return "" if value is None or (not value and value == self.default()) else self.show(value)


class LineColumn(Column):
    """A name, which may have been wrapped by hand to fit its cell."""

    def parse(self, text: str) -> str:
        return " ".join(text.split())

    def show(self, value: str) -> str:
        return self.parse(tidy(value))


class CalibreColumn(LineColumn):
    """Excel makes numbers of .45, .50 and 7.62, which can be put back, and dates, which cannot."""

    def parse(self, text: str) -> str:
        if _DATE.fullmatch(text):
            message = gettext(
                "%(text)s is a date, not a calibre. Format the column as text and type it again."
            )
            raise Unreadable(message % {"text": quoted(text)})
        return self._restored(super().parse(text))

    def show(self, value: str) -> str:
        return super().parse(tidy(value))

    def same(self, old: str, new: str) -> bool:
        return self._restored(self.show(old)) == new

    def _restored(self, text: str) -> str:
        if not (number := _DECIMAL.fullmatch(text)):
            return text
        return f".{number[2]:0<2}" if number[1] == "0" else f"{number[1]}.{number[2]}"


class NumberColumn(Column):
    blanks = ("", *DASHES)

    def parse(self, text: str) -> int:
        field = self.field
        is_percent = "%" in str(field.verbose_name) or any(v.limit_value == 100 for v in field.validators)
        return whole_number(text.removesuffix("%") if is_percent else text)

    def show(self, value: int) -> str | float:
        return value


class FractionColumn(Column):
    """Such as a weight. Here a comma or a point can only be the decimal mark."""

    blanks = ("", *DASHES)

    def parse(self, text: str) -> Any:
        return super().parse(re.sub(r" (?=[0-9]{3})", "", text).replace(",", "."))

    def show(self, value: Any) -> float:
        return int(value) if value == int(value) else float(value)


class ChoiceColumn(Column):
    blanks = ("", *DASHES)

    def __init__(self, field: Any, words: Vocabulary[Any]) -> None:
        super().__init__(field)
        self.words = words

    def parse(self, text: str) -> Any:
        if self.words.get(text) is None and text[0].isdigit():
            text = str(whole_number(text))
        return self.words.read(text)

    def show(self, value: Any) -> str | float:
        return self.words.write(value)


class TicksColumn(ChoiceColumn):
    """«Автоматическое, Отсечка»."""

    def parse(self, text: str) -> Any:
        return self._in_order({self.words.read(member) for member in split(text, self.words.get)})

    def show(self, value: Any) -> str:
        return join([self.words.write(member) for member in self._in_order(value)])

    def _in_order(self, members: Any) -> list[Any]:
        return [member for member in self.words.labels if member in members]


class LinksColumn(TicksColumn):
    """Rows of another table, such as effects, by name. The value is a list of their keys."""

    def default(self) -> list[str]:
        return []


class NumbersColumn(ChoiceColumn):
    """«Сила +1, Защита от пуль +10»."""

    def parse(self, text: str) -> Any:
        numbers = {}
        for member in split(text, self._is_whole):
            match = _NAMED_NUMBER.fullmatch(member[:200])
            if match is None:
                message = gettext("%(text)s must be a name and a whole number, as in “Strength +1”.")
                raise Unreadable(message % {"text": quoted(member)})
            what, number = self.words.read(match[1]), whole_number(match[2])
            if what in numbers:
                raise Unreadable(gettext("“%(what)s” is listed twice.") % {"what": match[1]})
            if abs(number) > LARGEST:
                raise Unreadable(gettext("%(text)s is too large.") % {"text": quoted(member)})
            numbers[what] = number
        return numbers

    def _is_whole(self, text: str) -> bool:
        match = _NAMED_NUMBER.fullmatch(text[:200])
        return bool(match and self.words.get(match[1]))

    def show(self, value: Any) -> str:
        return join([f"{self.words.write(key)} {value[key]:+d}" for key in self.words.labels if key in value])


class GearColumn(NumbersColumn):
    """«Нож, Бинт × 2»: a name alone is one of it."""

    def parse(self, text: str) -> Any:
        members = split(text, lambda piece: self._is_whole(self._counted(piece)))
        return super().parse(";".join(map(self._counted, members)))

    def _counted(self, member: str) -> str:
        if self.words.get(member) is None and (times := _TIMES.fullmatch(member[:200])):
            return f"{times[1]} {times[2]}"
        return (
            f"{member} 1" if self.words.get(member) or not _NAMED_NUMBER.fullmatch(member[:200]) else member
        )

    def show(self, value: Any) -> str:
        return join([f"{self.words.write(key)} × {value[key]}" for key in self.words.labels if key in value])


def column_for(field: Any, aliases: Aliases) -> Column:
    if field.many_to_many:
        rows = field.related_model.objects.complex_filter(field.get_limit_choices_to())
        return LinksColumn(field, Vocabulary(lambda: [(row.key, row) for row in rows]))
    if isinstance(field, NumbersField):
        return (GearColumn if field.name == "gear" else NumbersColumn)(
            field, Vocabulary(field.options, aliases)
        )
    if isinstance(field, TicksField):
        return TicksColumn(field, Vocabulary(field.options, aliases))
    if isinstance(field, models.BooleanField):
        synonyms = {True: ["1", "+", "y", "д", "x", "✓", "истина"], False: ["0", "n", "н", "ложь"]}
        return ChoiceColumn(field, Vocabulary(lambda: [(True, _("Yes")), (False, _("No"))], synonyms))
    if field.choices:
        return ChoiceColumn(field, Vocabulary(lambda: field.flatchoices, aliases))
    if isinstance(field, models.DecimalField):
        return FractionColumn(field)
    if isinstance(field, models.CharField):
        return CalibreColumn(field) if field.name == "calibre" else LineColumn(field)
    return NumberColumn(field) if isinstance(field, models.IntegerField) else Column(field)
