"""Encounters from the table of a place or a territory."""

from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

from campaigns.engine import Act
from campaigns.memory import remembered, remembered_as_is
from campaigns.viewer import Viewer
from rules.encounters import Encounter
from rules.errors import RuleError
from rules.tables import reading, rolling
from rules.travel import WIDTH, Line, Point, distance, encloses, twice_area
from story.tables import drawing
from story.tables.selectors import finder, habitats, known_table, known_tables
from world.encounters.drawing import Drawn, OwnTables

OUTSKIRTS = WIDTH // 50  # of a place that is only a point


class _Areas(NamedTuple):
    circles: list[tuple[int, Point, str]]
    outlines: list[tuple[int, Line, str]]


@remembered_as_is
def _areas(viewer: Viewer) -> _Areas:
    """The smallest first."""
    circles, outlines = [], []
    for habitat in habitats(viewer):
        if place := habitat.place:
            circles.append((place.radius or OUTSKIRTS, place.point, habitat.table_id))
        elif area := habitat.territory:
            outlines.append((twice_area(area.points), area.points, habitat.table_id))
    return _Areas(sorted(circles), sorted(outlines))


@remembered
def _chances(viewer: Viewer, table_id: str) -> dict[Encounter, Fraction]:
    """By the table's own rows. What the tables within them may bring counts as a neutral meeting."""
    stored = known_table(viewer, table_id)
    table, find = reading.read(stored.text), finder(viewer, stored)
    chances = defaultdict[Encounter, Fraction](Fraction)
    for row in table.rows:
        named = map(find, rolling.names_in(row.text))
        is_fight = any(isinstance(each, rolling.Thing) and each.is_creature for each in named)
        kind = Encounter.ENEMY if is_fight else Encounter.NEUTRAL
        chances[Encounter.NOTHING if reading.is_quiet(row.text) else kind] += table.chance_of(row)
    return dict(sorted(chances.items(), key=lambda pair: -pair[1]))


class Habitats(OwnTables):
    def at(self, viewer: Viewer, point: Point | None) -> str:
        """A place comes before the territory round it."""
        if point is None:
            return ""
        circles, outlines = _areas(viewer)
        near = [key for radius, centre, key in circles if distance(centre, point) <= radius]
        return next(iter(near or (key for _size, outline, key in outlines if encloses(outline, point))), "")

    def draw(self, act: Act, table_id: str) -> Drawn | None:
        table = known_tables(act.viewer).filter(pk=table_id).first()
        if table is None:
            return None
        outcome = drawing.outcome_of(act, table)
        if not outcome.quiet:
            drawing.tell_gm(act, table, outcome)
        return drawing.as_encounter(act, table, outcome, told=outcome.text)

    def chances(self, viewer: Viewer, table_id: str) -> dict[Encounter, Fraction]:
        try:
            return _chances(viewer, table_id)
        except RuleError:  # it came in a file, and the roll will say what is wrong
            return {}
