"""What the world's JSON columns hold."""

from typing import Annotated, Any

from typing_extensions import TypedDict

from campaigns.models.shapes import ByGame, Count, Id, Positive, limited, such_that
from inventory.models.catalogue import Spec
from inventory.models.shapes import ItemSpec

HAZARD, STORY, CREATURE, GROWTH = ByGame(), ByGame(), ByGame(), ByGame()

Coordinate = Annotated[int, limited(ge=-(2**31), lt=2**31)]
Point = tuple[Coordinate, Coordinate]
Points = Annotated[list[Point], limited(min_length=2)]
Route = Annotated[
    list[tuple[Coordinate, Coordinate, Count, Count]],
    such_that(lambda stones, source: stones and stones[0][3] == 0),  # milestones, from the start
]
Passed = list[tuple[Count, Id]]  # seconds from the start, and a place
Hazard = Annotated[dict[str, Any], HAZARD]
Story = Annotated[Spec, STORY]
Growth = Annotated[dict[str, Any], GROWTH]


class Wordings(TypedDict, total=False):
    """In Russian and in English."""

    name: tuple[str, str]
    text: tuple[str, str]


class Way(TypedDict):
    """What measuring the rest of a journey again needs."""

    pace: tuple[Positive, Positive]  # on a road and off it
    by_road: bool
    scale: Positive
    once: bool  # a single roll for an encounter
    stops: Annotated[list[tuple[Count, Coordinate, Coordinate]], limited(min_length=1)]  # seconds, x, y


class Band(TypedDict):
    creature: Annotated[Spec, CREATURE]
    count: Annotated[int, limited(ge=0, le=1000)]


class Lot(TypedDict):
    spec: ItemSpec
    quantity: Positive


class Reward(TypedDict):
    id: Annotated[str, limited(pattern="^[0-9a-f]{16}$")]
    spec: ItemSpec
    quantity: Positive


class Offer(TypedDict):
    lots: dict[str, Count]
    money: dict[Id, Count]  # by currency
