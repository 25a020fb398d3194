"""A Horror character between campaigns."""

from archives.known import Rule, whole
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
    """Its timers move to the new campaign's clock."""
    mind = rows.HorrorMind.objects.get(character=character)
    mind.actual = mind.believed = {**mind.believed, "since": mind.believed.get("since", 0) + later_by}
    mind.save()
    for vitals in rows.HorrorVitals.objects.filter(character=character):
        if vitals.bleeds_at is not None:
            vitals.bleeds_at += later_by
            vitals.save()
    for trauma in rows.HorrorTrauma.objects.filter(character=character):
        trauma.since += later_by
        trauma.save()
    rows.HorrorDraft.objects.create(character=character)  # in case the GM sends it back
