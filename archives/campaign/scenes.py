"""An imported scene holds no more than one made here could. Shapes check each row; this checks their sum."""

from collections import Counter

from django.db.models import Count
from django.utils.translation import gettext_lazy as _

from archives.tables import Table, rows_of
from campaigns.models import Campaign
from scenes.importing.limits import MOST_DOORS, MOST_LIGHTS, MOST_SEGMENTS, MOST_WALL_CELLS
from scenes.models import Door, Exit, Hazard, Light, Pin, Token, Walls
from scenes.models.shapes import length_of
from scenes.preparing.limits import MOST_MARKS
from scenes.preparing.steps import require_room

MOST_STANDING = 2_000  # far above the editor's limit, since a fight may bring in any number
_COUNTED: dict[Table, int] = {
    Door: MOST_DOORS,
    Light: MOST_LIGHTS,
    Exit: MOST_MARKS,
    Hazard: MOST_MARKS,
    Pin: MOST_MARKS,
    Token: MOST_STANDING,
}


def check_scenes(campaign: Campaign) -> None:
    for model, most in _COUNTED.items():
        counts = (
            model._base_manager.filter(scene__campaign=campaign).values("scene").annotate(rows=Count("pk"))
        )
        require_room(max(counts.values_list("rows", flat=True), default=0), most, model._meta.label)
    segments, lengths = Counter[str](), Counter[str]()
    for row in rows_of(Walls, scene__campaign=campaign):
        segments[row["scene_id"]] += len(row["segments"])
        lengths[row["scene_id"]] += length_of(row["segments"])
    for row in rows_of(Door, scene__campaign=campaign):
        lengths[row["scene_id"]] += length_of([(row["x1"], row["y1"], row["x2"], row["y2"])])
    require_room(max(segments.values(), default=0), MOST_SEGMENTS, _("Segments of wall"))
    require_room(max(lengths.values(), default=0), MOST_WALL_CELLS, _("Length of walls, cells"))
