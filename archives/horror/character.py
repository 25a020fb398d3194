"""A Horror character between campaigns."""

from archives.game import Rule
from archives.known import whole
from archives.tables import Table
from campaigns.engine import Act
from characters.horror.models import sheet as rows
from characters.models import Character

RULES: dict[Table, Rule] = {
    rows.HorrorSheet: whole,
    rows.HorrorVitals: whole,
    rows.HorrorPosture: whole,
    rows.HorrorGrowth: whole,
    rows.HorrorMind: lambda figure, row: {**row, "actual": row["believed"]},
    rows.HorrorTrauma: lambda figure, row: None if row["secret"] else row,
}


def settle_in(act: Act, character: Character, later_by: int) -> None:
    mind = rows.HorrorMind.objects.get(character=character)
    mind.actual = mind.believed
    mind.save()
    for trauma in rows.HorrorTrauma.objects.filter(character=character):
        trauma.since += later_by
        trauma.save()
