"""A Zone character between campaigns."""

from archives.game import Rule
from archives.known import whole
from archives.tables import Row, Table
from campaigns.engine import GM, Act
from campaigns.words import listed
from characters.models import Character
from characters.zone.figure import ZoneFigure
from characters.zone.models.sheet import ZoneBleeding, ZoneSheet, ZoneVitals, ZoneWound
from characters.zone.models.tally import ZoneTally
from rules.zone.terms import Stat


def _sheet(figure: ZoneFigure, row: Row) -> Row:
    hidden = Stat.RESISTANCE if figure.resistance_hidden else None
    stats = {stat: value for stat, value in row["stats"].items() if stat != hidden}
    return {**row, "stats": stats, "unknown_skills": {}, "resistance_known": not hidden}


RULES: dict[Table, Rule] = {
    ZoneSheet: _sheet,
    ZoneVitals: lambda figure, row: {**row, "last_hit_by": ""},
    ZoneWound: whole,
    ZoneBleeding: whole,
    ZoneTally: whole,
}


def settle_in(act: Act, character: Character, later_by: int) -> None:
    sheet = ZoneSheet.objects.get(character=character)
    if Stat.RESISTANCE not in sheet.stats:
        sheet.stats[Stat.RESISTANCE.value] = act.dice.roll(10, Stat.RESISTANCE)
        sheet.save()
        act.say(listed([Stat.RESISTANCE, sheet.stats[Stat.RESISTANCE]], ": "), GM)
