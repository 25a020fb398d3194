"""One row of a grid as a row of a scene, under the same id. Columns left out take their defaults."""

import re
from collections.abc import Iterator, Mapping
from hashlib import sha256
from itertools import pairwise
from typing import Any

from rules.scenes.areas import STRIDE, packed
from rules.scenes.geometry import UNIT

Row = dict[str, Any]
GRID, LAYER, TOKEN = OLD_TABLES = "combat.grid", "combat.layer", "combat.token"
OPENING = "scenes.openscene"
NEW_TABLES = ("scenes.scene", OPENING, "scenes.walls", "scenes.paint", "scenes.token")
LARGEST = 100  # cells a side


def painted(layer: Row) -> list[int]:
    """For each row of the grid, a bit for each column."""
    rows = [int(row, 16) for row in layer["rows"]]
    if len(rows) > LARGEST or any(bits >> LARGEST for bits in rows):
        raise ValueError(LAYER)
    return rows


def _edges(lines: list[str]) -> Iterator[tuple[int, int, int]]:
    """Where one line of cells differs from the next: which border, and from where to where along it."""
    for border, (one, other) in enumerate(pairwise(["0", *lines, "0"])):
        for run in re.finditer("1+", f"{int(one, 2) ^ int(other, 2):b}"[::-1]):
            yield border * UNIT, run.start() * UNIT, run.end() * UNIT


def outline(rows: list[int]) -> list[list[int]]:
    """Thin walls round these cells."""
    across = [f"{bits:0{max(rows).bit_length()}b}" for bits in rows]
    down = ["".join(column) for column in zip(*reversed(across), strict=True)][::-1]
    level = [[start, y, end, y] for y, start, end in _edges(across)]
    return level + [[x, start, x, end] for x, start, end in _edges(down)]


def opening(grid_id: str, campaign_id: int) -> Row:
    key = sha256(grid_id.encode()).hexdigest()[:16]
    return {"id": key, "campaign_id": campaign_id, "scene_id": grid_id}


def as_of_a_scene(label: str, row: Row, campaign_id: int, combatants: Mapping[str, Row]) -> tuple[str, Row]:
    """Its new table, and what it holds there."""
    if label == GRID:
        size = {"width": row["width"], "height": row["height"], "ground_id": row["background_id"]}
        return "scenes.scene", {"id": row["id"], "campaign_id": campaign_id, "line_of_sight": False, **size}
    keys = {"id": row["id"], "scene_id": row["grid_id"]}
    if label == TOKEN:
        seat = combatants[row["combatant_id"]]
        who = {"character_id": seat["character_id"], "side": seat["side"], "met": not row["fogged"]}
        return "scenes.token", {**keys, **who, "x": row["x"], "y": row["y"]}
    if row["paint"] == "walls":
        return "scenes.walls", {**keys, "kind": "wall", "segments": outline(painted(row))}
    area = sum(bits << y * STRIDE for y, bits in enumerate(painted(row)))
    return "scenes.paint", {**keys, "kind": "hidden", "cells": packed(area)}
