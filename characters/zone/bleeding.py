"""A character's bleedings, as the rules see them."""

from collections.abc import Iterable

from characters.zone.models import ZoneBleeding
from rules.zone import first_aid
from rules.zone.wounds import Bleeding


def as_bleedings(rows: Iterable[ZoneBleeding]) -> list[Bleeding]:
    return [Bleeding(row.severity, row.per_turn, row.turns) for row in rows]


def tended(rows: Iterable[ZoneBleeding], remedy: int) -> list[ZoneBleeding]:
    """Those that first aid goes to. Ids settle a tie, so that the odds and the roll agree."""
    ordered = sorted(rows, key=lambda row: row.pk)
    return [ordered[at] for at in first_aid.tended(as_bleedings(ordered), remedy)]
