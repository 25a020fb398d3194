"""Moves for random tables."""

from story.tables.models import RandomTable
from tests.moves.table import call
from tests.moves.world import new_place, place

LIST = "d6\n1-3 2d6 crows\n4-6 [[t-bandage]] × 2"


def table(t):
    return t.some(RandomTable.objects.all(), "tables.write").pk


def roll(t):
    return call(t.player, table_id=table(t))


MOVES = {
    "tables.write": lambda t: call(name=t.name("Omens"), text=LIST, hidden=False, area_ids=[place(t)]),
    "tables.roll": roll,
    "tables.settle": lambda t: call(table_id=table(t), area_id=new_place(t)),
    "tables.remove": lambda t: call(table_id=table(t)),
}
