"""What a sheet's labels cannot hold, carried as JSON on the workbook's second worksheet.

The first worksheet stays the master: a thing or a condition is taken from here only while it is listed there.
"""

import json
from dataclasses import dataclass, field, fields
from typing import Annotated, Any

from django.db.models import Sum
from django.utils.translation import gettext_lazy as _

from campaigns.memory import rows_of
from campaigns.models.shapes import Source, adapter_of, limited, misfit, such_that
from campaigns.viewer import Viewer
from campaigns.words import word
from characters.models import Condition
from characters.zone.figure import ZoneFigure
from characters.zone.models import Counted, ZoneWound
from characters.zone.selectors import in_order
from inventory.models import Item
from inventory.models.catalogue import UNIDENTIFIED, name_of
from inventory.spreadsheets.cells import Sheet, Unreadable
from inventory.zone.mechanisms import attached
from rules.zone.gear import CreatureKind
from rules.zone.terms import Skill
from rules.zone.wounds import Location, Severity

MARK = "prival-sheet-state-1"  # in the worksheet's first cell
DAMAGED = _("The worksheet “Prival” is damaged. Delete it, and the rest will be imported by names.")
_CELL = 8000  # characters; a cell holds 32,767
_SUMMED = ("what", "kind", "name_ru", "name_en")

Small = Annotated[int, limited(ge=1, le=32_000)]
Large = Annotated[int, limited(ge=0, le=10**12)]
Name = Annotated[str, limited(max_length=120)]


def _fit_for(model: Any, column: str) -> object:
    return such_that(lambda value, _: not misfit(model._meta.get_field(column), value, Source("zone", {})))


@dataclass
class KeptItem:
    listed_as: str
    parts: list[tuple[str, int]]  # the lines below its own: loaded rounds, and what is fitted to it
    spec: Annotated[dict[str, Any], _fit_for(Item, "spec")]
    state: Annotated[dict[str, Any], _fit_for(Item, "state")]


@dataclass
class KeptCondition:
    listed_as: str
    kind: Annotated[str, limited(max_length=20)]
    spec: Annotated[dict[str, Any], _fit_for(Condition, "spec")]
    seconds_left: Large | None


@dataclass
class KeptWound:
    location: Location | None
    severity: Severity
    damage: Large


@dataclass
class KeptBleeding:
    severity: Small
    per_turn: Small
    turns: Small


@dataclass
class KeptTally:
    what: Counted
    kind: CreatureKind | None
    name_ru: Name
    name_en: Name
    amount: Large


@dataclass
class State:
    items: Annotated[list[KeptItem], limited(max_length=1000)] = field(default_factory=list)
    conditions: Annotated[list[KeptCondition], limited(max_length=200)] = field(default_factory=list)
    wounds: Annotated[list[KeptWound], limited(max_length=1000)] = field(default_factory=list)
    bleedings: Annotated[list[KeptBleeding], limited(max_length=200)] = field(default_factory=list)
    tallies: Annotated[list[KeptTally], limited(max_length=1000)] = field(default_factory=list)
    levels_owed: Large = 0
    unknown_skills: dict[Skill, Annotated[int, limited(ge=1, le=100)]] = field(default_factory=dict)


def parts_of(figure: ZoneFigure, item: Item) -> list[tuple[str, int]]:
    barrels = figure.mechanisms(item)
    parts = [(barrel.ammunition, barrel.rounds) for barrel in barrels if barrel.ammunition and barrel.rounds]
    parts += [(accessory, 1) for accessory in attached(item).values()]
    return [(str(word(name_of(spec))), count) for spec, count in parts]


def _may_know(viewer: Viewer, *values: dict[str, Any]) -> bool:
    return viewer.is_gm or f'"{UNIDENTIFIED}":' not in json.dumps(values)


def _tallies(figure: ZoneFigure) -> list[dict[str, Any]]:
    sums = figure.character.zone_tallies.values(*_SUMMED).annotate(total=Sum("amount")).order_by(*_SUMMED)
    return [{**row, "kind": row["kind"] or None, "amount": row["total"]} for row in sums]


def state_of(viewer: Viewer, figure: ZoneFigure) -> dict[str, Any]:
    """As `State` reads it, and no more than the viewer may know."""
    now = viewer.campaign.clock.seconds
    left_out = ("studied",) if viewer.is_gm else ("studied", "emission")
    return {
        "items": [
            {
                "listed_as": str(word(item.name)),
                "parts": parts_of(figure, item),
                "spec": item.spec,
                "state": {key: value for key, value in item.state.items() if key not in left_out},
            }
            for item in in_order(figure)
            if not item.natural and _may_know(viewer, item.spec, item.state)
        ],
        "conditions": [
            {
                "listed_as": str(condition),
                "kind": condition.kind,
                "spec": condition.spec,
                "seconds_left": condition.expires and max(1, condition.expires - now),
            }
            for condition in figure.conditions
            if _may_know(viewer, condition.spec)
        ],
        "wounds": [
            {"location": wound.location or None, "severity": wound.severity, "damage": wound.damage}
            for wound in rows_of(ZoneWound, character_id=figure.pk).all()
        ],
        "bleedings": [
            {each.name: getattr(row, each.name) for each in fields(KeptBleeding)} for row in figure.bleedings
        ],
        "tallies": _tallies(figure),
        "levels_owed": figure.level_ups_owed,
        "unknown_skills": figure.sheet.unknown_skills if viewer.is_gm else {},
    }


def as_cells(state: dict[str, Any]) -> list[str]:
    """Escaped, since spreadsheets trim spaces and read `_x000D_` as a character."""
    text = json.dumps(state, separators=(",", ":")).replace(" ", r"\u0020").replace("_x", r"\u005fx")
    return [text[start : start + _CELL] for start in range(0, len(text), _CELL)]


def holds_state(sheet: Sheet) -> bool:
    return sheet.rows[0][:1] == [MARK]


def read_state(sheet: Sheet) -> State:
    try:
        return adapter_of(State, "zone").validate_json("".join(row[0] for row in sheet.rows[1:] if row))
    except ValueError:
        raise Unreadable(str(DAMAGED)) from None
