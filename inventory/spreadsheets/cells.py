"""What the text of one cell means."""

import re
import unicodedata
from dataclasses import dataclass

from django.utils.translation import gettext as _

from rules.text import fold

_INVISIBLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\u200b\u2060\ufeff\ufffe\uffff]")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?P<mark>[ '’.,])[0-9]{3}(?:(?P=mark)[0-9]{3})*")
_NUMBER = re.compile(r"(?P<sign>[+-]?) ?(?P<whole>[0-9][0-9 '’.,]*?)(?:(?P<point>[.,])(?P<part>[0-9]*))?")
_SCIENTIFIC = re.compile(r"([0-9])(?:[.,]([0-9]{1,9}))?e\+?0?([0-9])")
LONGEST_NUMBER = 24


class Unreadable(Exception):
    """A file or a cell that cannot be used. The message names the cause."""


class Broken(str):
    """A workbook's cell that holds an error, or a formula that was never worked out."""


@dataclass(frozen=True)
class Sheet:
    title: str  # empty when it is the file's only one
    rows: list[list[str]]  # as numbered in the spreadsheet program, so empty ones are there too


def tidy(text: str) -> str:
    text = _INVISIBLE.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
    return unicodedata.normalize("NFC", text).replace("\xa0", " ").replace("\u202f", " ").strip()


def label_key(text: object) -> str:
    """Equal for the ways that people write one label: «ЕМКОСТЬ*:» and «Ёмкость»."""
    return " ".join(re.sub(r"[_*:\-‐–—]", " ", fold(str(text))).split())


def without_unit(key: str) -> str:
    """«рост, см» and «рост (см)» are «рост»."""
    return re.split(r"[,(\[%]", key)[0].strip()


def quoted(text: str) -> str:
    return _("“%(text)s”") % {"text": text if len(text) <= 60 else text[:59] + "…"}


def readable(text: str) -> str:
    if isinstance(text, Broken):
        message = _(
            "%(text)s has no value. Mend the formula, or open the file in a spreadsheet program and save it."
        )
        raise Unreadable(message % {"text": quoted(text)})
    return text


def whole_number(text: str) -> int:
    """Reads 14 500, 12,0 and 1,234.00; refuses 14,500, which is another number in another country."""
    plain = re.sub("[−–—]", "-", fold(text)).removeprefix("'")
    if match := _SCIENTIFIC.fullmatch(plain):
        digits, power = (match[2] or "").ljust(9, "0"), int(match[3])
        plain = f"{match[1]}{digits[:power]}.{digits[power:]}0000"
    match = _NUMBER.fullmatch(plain) if len(plain) <= LONGEST_NUMBER else None
    if match:
        whole, part = match["whole"], match["part"] or ""
        unsigned = plain.lstrip("+- ")
        if match["point"] and _GROUPED.fullmatch(unsigned):
            if whole.isdigit():
                message = _("%(text)s could mean thousands or a fraction. Write it without the separator.")
                raise Unreadable(message % {"text": quoted(text)})
            whole, part = unsigned, ""
        if (whole.isdigit() or _GROUPED.fullmatch(whole)) and not part.strip("0"):
            return int(match["sign"] + re.sub("[^0-9]", "", whole))
    raise Unreadable(_("%(text)s is not a whole number.") % {"text": quoted(text)})


def column_letter(x: int) -> str:
    """Columns count from 0."""
    from openpyxl.utils import get_column_letter  # slow to import, and most starts never need it

    return get_column_letter(x + 1)
