"""Grids for tests, in any game."""

from campaigns.engine import Intent
from combat.grid import actions
from combat.grid.board import Board
from combat.order import Order
from rules.grid import rectangle


def cell_of(gm, character_id):
    return Board.of(Order.whole(gm.campaign)).tokens[character_id].cell


def place(gm, character_id, cell):
    if cell_of(gm, character_id) != cell:
        actions.place(Intent(gm), character_id=character_id, x=cell[0], y=cell[1])


def lay_out(gm, cells, **options):
    """A grid of 20 × 20, with these characters on these cells."""
    actions.lay_out(Intent(gm), width=20, height=20, **options)
    for character_id, cell in cells.items():
        place(gm, character_id, cell)


def paint(gm, layer, corner, opposite, erase=False):
    return actions.paint(
        Intent(gm), layer=layer, erase=erase, cells=sorted(rectangle(corner, opposite))
    ).entry


def move(viewer, character_id, cell, gait="move"):
    return actions.move(Intent(viewer), character_id=character_id, x=cell[0], y=cell[1], gait=gait).entry
