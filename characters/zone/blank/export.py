"""A sheet as a workbook that prints on A4 and imports back. It holds only what its viewer may know."""

from collections.abc import Sequence
from textwrap import wrap
from typing import Any

from django.utils.translation import gettext as _
from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, Side
from openpyxl.worksheet.properties import PageSetupProperties

from campaigns.viewer import Viewer
from campaigns.words import word
from characters.zone.blank import state
from characters.zone.blank.labels import HIDDEN, LABELS
from characters.zone.blank.reading import RESISTANCE
from characters.zone.figure import ZoneFigure
from characters.zone.selectors import in_order, sheet_context
from characters.zone.sheet_fields import fields_for
from inventory.models import Carrying
from inventory.spreadsheets import xlsx_files
from rules.zone.terms import Skill, Stat

Row = Sequence[Any]

_WIDTHS = {"A": 30, "B": 20, "C": 11, "D": 27, "E": 11, "F": 2, "G": 22, "H": 7}
_DOSSIER = ["name", "callsign", "level", "organisation", "occupation", "reputation", "xp", "date", "location"]
_BODY = ["age", "height", "weight", "health", "mental", "radiation", "load", "cash", "reaction", "speed"]
_LINE_LENGTH, _LINE_HEIGHT, _TALLEST = 95, 15, 409  # characters; points


def _values(viewer: Viewer, figure: ZoneFigure, shown: dict[str, Any]) -> dict[str, Any]:
    """Stats and skills are the character's own, since gear and effects would count twice after an import."""
    values: dict[str, Any] = {key: field.read(figure) for key, field in fields_for(viewer, figure).items()}
    if figure.resistance_hidden and RESISTANCE in values:
        values[RESISTANCE] = f"{values[RESISTANCE]} ({HIDDEN})"
    return values | {
        "name": str(figure.character),
        "level": shown["level"],
        "xp": f"{values['xp']}/{shown['next_level_at']}",
        "date": f"{viewer.campaign.clock.now:%d.%m.%Y}",
        "health": f"{figure.health}/{figure.max_health}",
        "mental": f"{values['mental']}/{shown['max_mental']}",
        "radiation": f"{values['radiation']}/{shown['lethal_dose']}",
        "load": "{carried}/{limit}{bonus:+d}".format(**shown["load"]),
        "reaction": shown["reaction"],
        "speed": shown["speed"],
    }


def _inventory(figure: ZoneFigure) -> list[Row]:
    rows: list[Row] = []
    for item in (item for item in in_order(figure) if not item.natural):
        rows.append([word(item.name), item.quantity, Carrying(item.place).label])
        rows += state.parts_of(figure, item)
    return rows


def _block(sheet: Any, top: int, left: int, rows: list[Row], heading: object = "") -> int:
    """Returns the row at which the next block may start."""
    if heading:
        xlsx_files.put(sheet, top, left, str(heading)).font = Font(bold=True)
    for y, row in enumerate(rows, top + 1):
        for x, value in enumerate(row, left):
            cell = xlsx_files.put(sheet, y, x, value if isinstance(value, int) else str(value or ""))
            cell.border = Border(bottom=Side("hair"))
            cell.alignment = Alignment(horizontal="left", vertical="top", wrap_text=True)
    return top + len(rows) + 2


def _add_state(book: Workbook, viewer: Viewer, figure: ZoneFigure) -> None:
    sheet = book.create_sheet("Prival")
    for y, text in enumerate([state.MARK, *state.as_cells(state.state_of(viewer, figure))], 1):
        xlsx_files.put(sheet, y, 1, text)
    sheet.column_dimensions["A"].hidden = True
    xlsx_files.put(sheet, 1, 2, _("Keep this worksheet: it brings wounds, wear and effects back on import."))


def workbook(viewer: Viewer, figure: ZoneFigure) -> bytes:
    shown = sheet_context(viewer, figure)
    values, book = _values(viewer, figure, shown), Workbook()
    sheet = book.worksheets[0]
    sheet.title = str(LABELS["title"])
    xlsx_files.put(sheet, 1, 1, sheet.title).font = Font(bold=True, size=14)

    def ratings(keys: list[str]) -> list[Row]:
        return [[LABELS[key], values.get(key) or "?"] for key in keys]

    first = _block(sheet, 2, 1, [[f"{LABELS[key]}:", values[key]] for key in _DOSSIER + _BODY])
    if items := _inventory(figure):
        first = _block(sheet, first, 1, items, f"{LABELS['inventory']}:")
    second = _block(sheet, 2, 4, ratings([f"stat-{stat}" for stat in Stat]), LABELS["stats"])
    protections: list[Row] = [[LABELS[key], f"{percent}%"] for _kind, key, percent in shown["protections"]]
    second = _block(sheet, second, 4, protections, LABELS["protection"])
    for key, part in (("gifts", "traits"), ("effects", "effects")):
        second = _block(sheet, second, 4, [[row["condition"]] for row in shown[part]], f"{LABELS[key]}:")
    third = _block(sheet, 2, 7, ratings([f"skill-{skill}" for skill in Skill]), LABELS["skills"])
    third = _block(
        sheet, third, 7, [[word(Skill(name))] for name in figure.sheet.focus], f"{LABELS['focus']}:"
    )

    y = max(first, second, third)
    for key, field in fields_for(viewer, figure).items():
        if field.is_prose and values[key]:
            _block(sheet, y - 1, 1, [[f"{field.label}:", values[key]]])
            sheet.merge_cells(f"B{y}:H{y}")
            lines = sum(len(wrap(line, _LINE_LENGTH)) or 1 for line in values[key].splitlines())
            sheet.row_dimensions[y].height = min(_LINE_HEIGHT * lines, _TALLEST)
            y += 1
    for letter, width in _WIDTHS.items():
        sheet.column_dimensions[letter].width = width
    sheet.page_setup.paperSize, sheet.page_setup.fitToHeight = 9, 0  # A4, one page wide
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    _add_state(book, viewer, figure)
    return xlsx_files.saved(book)
