"""The editor's tools for things that lie on cells. Whoever owns such a thing adds its tool in `apps.py`."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.registry import Registry
from campaigns.viewer import Viewer
from campaigns.words import Text
from rules.grid import Cell
from rules.scenes.areas import LARGEST


@dataclass(frozen=True)
class Tool:
    """Its things are drawn as `Mark`s, and moved and erased by the editor itself."""

    key: str
    label: Text
    icon: str
    hint: Text  # what to do with it
    add: str  # a dialog's route, taking `scene_id`; `?cells=` says where, for `cells_in`
    edit: str = ""  # a dialog's route, taking `scene_id` and the thing's id
    kinds: tuple[str, ...] = ()  # of its marks, if not its key
    brush: bool = False  # a drag picks many cells
    game: str = ""  # if only one has it


TOOLS = Registry(
    Tool(
        "exit",
        _("Exit"),
        "arrow-right-start-on-rectangle",
        _("Tap the cell that leads to another scene."),
        "new-exit",
        "edit-exit",
    ),
    Tool(
        "pin", _("Pin"), "map-pin", _("Tap a cell to leave a note that only you see."), "new-pin", "edit-pin"
    ),
)


def cells_in(text: str) -> list[Cell]:
    """From `3,4;3,5`. Whatever is not a cell is left out."""
    pairs = (pair.partition(",")[::2] for pair in text.split(";")[: LARGEST**2])
    return [(int(x), int(y)) for x, y in pairs if all(n.isdecimal() and len(n) < 4 for n in (x, y))]


def first_cell(text: str) -> dict[str, Any]:
    """As an action's `x` and `y`."""
    return dict(zip("xy", next(iter(cells_in(text)), (0, 0)), strict=True))


def tools_for(viewer: Viewer) -> list[Tool]:
    return [tool for tool in TOOLS if tool.game in ("", viewer.campaign.system)]
