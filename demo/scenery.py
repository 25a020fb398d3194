"""Building a demo's scenes. Lengths are in cells."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from math import cos, radians, sin
from typing import Any

from campaigns.engine import Intent
from campaigns.files.uploads import Stored
from combat.foes.actions import place_foes
from combat.game import game_of
from rules.grid import Cell
from scenes.hazards.actions import write_hazard
from scenes.models import Token
from scenes.play import actions as play
from scenes.preparing import actions, things, walls
from scenes.searching.preparing import write_cache
from world.selectors.places import known_places
from world.sites.actions import tie_scene

Line = list[tuple[float, float]]
FLAME, COLD = "ffb454", "8fd0c0"


def line(*ends: float) -> Line:
    """Through x, y, x, y and so on."""
    return list(zip(ends[::2], ends[1::2], strict=True))


def room(left: float, top: float, right: float, bottom: float) -> Line:
    return line(left, top, right, top, right, bottom, left, bottom, left, top)


def arc(x: float, y: float, radius: float, first: int = 0, last: int = 360) -> Line:
    """Degrees go clockwise from the east."""
    angles = map(radians, range(first, last + 1, 15 if radius > 1 else 30))
    return [(round(x + radius * cos(angle), 2), round(y + radius * sin(angle), 2)) for angle in angles]


@dataclass(frozen=True)
class Plot:
    """A scene in the GM's hands."""

    gm: Intent
    id: str

    @classmethod
    def new(
        cls, gm: Intent, entrance: Cell | None = None, picture: Stored | None = None, **values: Any
    ) -> "Plot":
        plot = cls(gm, str(actions.create(gm, values=values, picture=picture).value))
        if entrance:
            actions.set_entrance(gm, scene_id=plot.id, x=entrance[0], y=entrance[1])
        return plot

    def draw(self, kind: str, *lines: Line) -> None:
        segments = [(*start, *end) for each in lines for start, end in pairwise(each)]
        walls.draw(self.gm, scene_id=self.id, segments=[*segments], kind=kind)

    def door(self, *ends: float, **state: Any) -> None:
        walls.write_door(self.gm, scene_id=self.id, segment=ends, **state)

    def light(self, x: float, y: float, radius: int, colour: str = FLAME) -> None:
        things.write_light(self.gm, scene_id=self.id, x=x, y=y, radius=radius, colour=colour)

    def pin(self, x: int, y: int, label: str, text: str) -> None:
        things.write_pin(self.gm, scene_id=self.id, x=x, y=y, label=label, text=text)

    def exit(self, x: int, y: int, label: str, to: "Plot", *, hidden: bool = False) -> None:
        things.write_exit(self.gm, scene_id=self.id, target_id=to.id, x=x, y=y, label=label, hidden=hidden)

    def hazard(self, name: str, spec: dict[str, Any], *cells: Cell) -> None:
        write_hazard(self.gm, scene_id=self.id, name=name, spec=spec, cells=[*cells])

    def find(self, x: int, y: int, label: str, item: str, *, hidden: bool = True) -> None:
        write_cache(self.gm, scene_id=self.id, x=x, y=y, label=label, item=item, hidden=hidden)

    def foes(self, key: str, name: str, *cells: Cell) -> None:
        """Of this row of the bestiary. Only walls and darkness hide them."""
        creature = game_of(self.gm.viewer).bestiary.objects.get(key=key).spec() | {
            "name_ru": name,
            "name_en": "",
        }
        for x, y in cells:
            place_foes(self.gm, scene_id=self.id, creatures=[creature], x=x, y=y)

    def lies_at(self, place: str) -> None:
        tie_scene(self.gm, scene_id=self.id, place_id=known_places(self.gm.viewer).get(name=place).pk)

    def open(self) -> None:
        play.open_scene(self.gm, scene_id=self.id)
        play.read_aloud(self.gm, scene_id=self.id)

    def stand(self, cells: Mapping[str, Cell]) -> None:
        """Move these characters as the editor does, without a word in the journal."""
        for character_id, (x, y) in cells.items():
            token = Token.objects.get(scene_id=self.id, character_id=character_id)
            things.move_thing(
                self.gm, scene_id=self.id, thing_id=character_id, dx=x - token.x, dy=y - token.y
            )
