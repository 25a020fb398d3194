"""How a game's scenes are drawn when they have no picture."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Look:
    floor: tuple[str, str]  # its darkest and its lightest
    specks: tuple[str, ...]
    board: tuple[float, float]  # a slab or a floorboard, in cells; each side divides 12
    joint: str
    shadow: str
    wall: str
    wall_edge: str
    low_wall: str
    glass: str
