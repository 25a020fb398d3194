"""A character in the API, the same in every game."""

from pydantic import Field

from campaigns.api.base import Out, Words
from campaigns.api.deeds import Option


class Character(Out):
    id: str
    name: str
    is_npc: bool
    hidden: bool
    mine: bool
    kept: bool = Field(description="The caller may read its sheet and act for it.")
    state: Words
    health: int | None = Field(description="Null for those who see only `state`.")
    max_health: int | None
    signs: list[Words]
    down: bool
    dying: bool
    dead: bool


class SheetValue(Out):
    key: str
    label: Words
    value: int | str | None


class Number(Out):
    key: str
    label: Words
    value: int
    most: int | None = None


class Check(Out):
    key: str
    label: Words
    value: int | None = Field(
        description="Zone: the stat or skill, if known. Horror: the chance, in percent."
    )
    modifier: int | None = Field(default=None, description="Zone: what is added to the dice.")


class Condition(Out):
    name: str
    facts: list[Words]


class Item(Out):
    id: str
    name: str
    quantity: int
    place: str
    places: list[str] = Field(description="Where else it can go, such as `wielded`, `worn` or `carried`.")
    usable: bool
    lit: bool | None = Field(description="Null for what gives no light.")
    facts: list[Words]


class Sheet(Character):
    fields: list[SheetValue] = Field(description="What is written on the sheet.")
    numbers: list[Number] = Field(description="The game's scales and derived numbers.")
    checks: list[Check]
    check_options: list[Option]
    conditions: list[Condition]
    items: list[Item]
