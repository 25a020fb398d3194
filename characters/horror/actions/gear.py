"""Readying gear. These are steps of larger actions."""

from characters.actions.access import item_of
from characters.actions.items import set_place
from characters.actions.vitals import refresh
from characters.horror.figure import HorrorFigure
from inventory.actions import draw
from inventory.horror.items import rounds_in, set_rounds
from inventory.models import Carrying, Item
from rules.horror.gear import Kind


def load(figure: HorrorFigure, weapon: Item) -> int:
    """Fill a firearm from the pack. Returns the rounds that went in."""
    room = figure.gear[weapon.pk].capacity - rounds_in(weapon)
    if loaded := draw(figure.ammunition_for(weapon), room):
        set_rounds(weapon, rounds_in(weapon) + loaded)
        refresh(figure)
    return loaded


def kit_out(figure: HorrorFigure, *, armed: bool = False) -> None:
    """Put the clothes on and load the guns. An `armed` character also holds its best weapon."""
    refresh(figure)
    for item_id in [item.pk for item in figure.items_of(Kind.CLOTHING)]:
        set_place(figure, item_of(figure, item_id), Carrying.WORN)
    weapons = sorted(figure.items_of(Kind.WEAPON), key=lambda item: (-item.spec.get("cost", 0), item.key))
    for weapon in weapons:
        load(figure, item_of(figure, weapon.pk))
    if armed and weapons:
        set_place(figure, item_of(figure, weapons[0].pk), Carrying.WIELDED)
