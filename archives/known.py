"""What a player may know of each row of their character. A model that is not listed stays behind."""

from archives.game import GAMES, Rule
from archives.tables import Row, Table
from characters.figure import Figure
from characters.models import Character, Condition, Detail
from characters.sheet_fields import COMMON
from inventory.models import Container, Item
from inventory.models.catalogue import UNIDENTIFIED, name_of


def whole(figure: Figure, row: Row) -> Row:
    return row


def _detail(figure: Figure, row: Row) -> Row | None:
    return None if row["key"] in COMMON and COMMON[row["key"]].secret else row


def _condition(figure: Figure, row: Row) -> Row | None:
    return None if UNIDENTIFIED in row["spec"] else row


def _item(figure: Figure, row: Row) -> Row:
    """An unidentified thing keeps only its look."""
    if UNIDENTIFIED not in row["spec"]:
        return {**row, "state": {key: value for key, value in row["state"].items() if key != "emission"}}
    look = name_of(row["spec"])
    spec = {"name_ru": look.ru, "name_en": look.en, "kind": row["spec"].get("kind", ""), "size": 1}
    return {**row, "spec": spec, "state": {}}


def rules_for(system: str) -> dict[Table, Rule]:
    shared: dict[Table, Rule] = {
        Container: lambda figure, row: {**row, "campaign_id": 1},
        Character: lambda figure, row: {**row, "campaign_id": 1, "owner_id": None},
        Detail: _detail,
        Condition: _condition,
        Item: _item,
    }
    return {**shared, **GAMES[system].character_rows}
