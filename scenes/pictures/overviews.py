"""A scene in one picture, for the GM alone."""

from functools import lru_cache

from rules.scenes.plan import Plan
from scenes.pictures import drawing, traces
from scenes.pictures.cutting import OVERVIEW, OVERVIEW_PIXELS, shrunk, webp
from scenes.pictures.grounds import Ground, decoded
from scenes.pictures.look import Look
from scenes.pictures.tiles import digest_of, secret_doors_of, source_of
from scenes.sight.stage import Stage
from scenes.sight.view import View

THUMBNAIL_PIXELS = 480


@lru_cache(maxsize=16)
def _overview(source: Ground | Look, plan: Plan | None, secret: frozenset[str], longest: int) -> bytes:
    if isinstance(source, Ground):
        content = source.read(OVERVIEW)
        return content if content and longest == OVERVIEW_PIXELS else webp(shrunk(decoded(content), longest))
    assert plan is not None
    scale = min(max(longest // max(plan.size), 2), drawing.CELL_PIXELS)
    return webp(drawing.draw(source, traces.all_dots(plan, secret), (0, 0), plan.size, scale)[0])


def overview(stage: Stage, longest: int = OVERVIEW_PIXELS) -> bytes:
    source = source_of(stage)
    if isinstance(source, Ground):
        return _overview(source, None, frozenset(), longest)
    return _overview(source, stage.terrain.plan, secret_doors_of(stage), longest)


def overview_version(view: View) -> str:
    source, plan = source_of(view.stage), view.stage.terrain.plan
    drawn = isinstance(source, Look) and (plan.size, _plan_version(plan), sorted(secret_doors_of(view.stage)))
    return digest_of(source, drawn)


@lru_cache(maxsize=64)
def _plan_version(plan: Plan) -> str:
    return digest_of(sorted(plan.pieces))
