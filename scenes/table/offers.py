"""The buttons that a scene offers. Whatever adds one works it out from the `View` alone."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from campaigns.registry import Registry
from campaigns.viewer import Viewer
from campaigns.words import Text
from characters.figure import Figure
from rules.grid import Cell
from rules.scenes.areas import holds
from scenes.sight.stage import Mark, Piece
from scenes.sight.view import View


@dataclass(frozen=True)
class Offer:
    """With no `url` it is only read, as a detector is.

    "get" opens a dialog and "post" acts at once. The two "aim" ways first ask for a cell, sent as x and y.
    """

    label: Text
    url: str = ""
    how: Literal["get", "post", "aim-get", "aim-post"] = "post"
    icon: str = ""
    note: Text = ""  # such as the odds
    near: bool = False  # the actor first walks up to the spot
    primary: bool = False


@dataclass(frozen=True)
class Spot:
    """What was tapped: a cell, or a door that the view knows."""

    viewer: Viewer
    view: View
    actor: Figure | None  # the viewer's to act for, and on this grid; the GM may have picked nobody
    cell: Cell
    door_id: str = ""

    @property
    def pieces(self) -> list[Piece]:
        return [] if self.door_id else [p for p in self.view.pieces.values() if p.cell == self.cell]

    @property
    def marks(self) -> list[Mark]:
        return [] if self.door_id else [mark for mark in self.view.marks if holds(mark.cells, self.cell)]


AT_A_SPOT: Registry[Callable[[Spot], Iterable[Offer]]] = Registry()  # asked when it is tapped
FOR_THE_ACTOR: Registry[Callable[[Viewer, View, Figure], Iterable[Offer]]] = Registry()  # on every refresh
WITH_NO_GRID: Registry[Callable[[Viewer, View, Figure], Iterable[Offer]]] = Registry()  # they all post
