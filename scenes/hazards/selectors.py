"""A scene's hazards, whole. They reach a player only as marks in a `View`."""

from collections.abc import Iterator

from django.utils.translation import gettext_lazy as _

from campaigns.memory import rows_of
from rules.scenes.areas import Area, cells_of, unpacked
from scenes.hazards.kinds import kind_of, name_of
from scenes.models import FarSide, Hazard
from scenes.sight.stage import Mark, Stage, joined

FAR_SIDE = "far_side"


def marks_of(scene_id: str) -> Iterator[Mark]:
    """In the order of their cells, which tells nothing of those that are hidden."""
    rows = [(unpacked(row.cells), row) for row in rows_of(Hazard, scene_id=scene_id).all()]
    for cells, row in sorted(rows, key=lambda pair: (pair[0], pair[1].pk)):
        kind, name = kind_of(row), name_of(row)
        yield Mark(row.pk, kind.look, cells, name, row.revealed, kind.figures(row.spec), hazard=True)
    for side in rows_of(FarSide, scene_id=scene_id).all():
        yield Mark(side.pk, FAR_SIDE, unpacked(side.cells), _("The far side"), True)


def hazards_on(stage: Stage, cells: Area) -> list[Hazard]:
    ids = [mark.id for mark in stage.marks if mark.hazard and mark.cells & cells]
    return list(rows_of(Hazard, scene_id=stage.scene.id).among(ids)) if ids else []


def far_side(stage: Stage) -> set[tuple[int, int]]:
    return set(cells_of(joined(mark.cells for mark in stage.marks if mark.kind == FAR_SIDE)))
