"""Where the party comes in, on a map that does not say."""

from collections.abc import Container
from itertools import islice, product

from rules.grid import Cell
from rules.scenes.areas import cells_of
from rules.scenes.plan import Plan
from rules.scenes.terrain import Terrain

ROOM, YARD = 6, 24  # the fewest cells that make one


def _regions(terrain: Terrain) -> dict[Cell, frozenset[Cell]]:
    """For each cell, those that can be walked to with every door shut."""
    found: dict[Cell, frozenset[Cell]] = {}
    for cell in product(range(terrain.plan.size[0]), range(terrain.plan.size[1])):
        if cell not in found:
            region = frozenset(terrain.nearest(cell))
            found |= dict.fromkeys(region, region)
    return found


def _is_open_edge(plan: Plan, cell: Cell) -> bool:
    """One can walk off the map from it."""
    beyond = ((cell[0] + dx, cell[1] + dy) for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)))
    return any(
        other not in Terrain(plan) and not plan.between_neighbours(cell, other, ()) for other in beyond
    )


def default_entrance(plan: Plan, void: Container[Cell] = ()) -> Cell:
    """At the map's edge, outside the house; or, where the outside is `void`, just inside the outer door."""
    terrain, (width, height) = Terrain(plan), plan.size
    if not plan.pieces:
        return width // 2, height - 1
    region_of = _regions(terrain)
    regions = sorted(set(region_of.values()), key=lambda region: (-len(region), min(region)))
    edge = {cell for cell in region_of if _is_open_edge(plan, cell)}
    empty = {region for region in regions if sum(cell in void for cell in region) > 0.9 * len(region)}
    steps = [cells_of(plan.beside(door)) for door in plan.doors]
    ways = [
        (cell, {region_of[other] for other in cells} - {region_of[cell]}) for cells in steps for cell in cells
    ]
    doorsteps = {region_of[cell]: cell for cell, beyond in reversed(ways) if beyond}
    floors = [region for region in regions if region not in empty and len(region) >= ROOM]

    def from_the_edge(region: frozenset[Cell]) -> Cell:
        start = doorsteps.get(region) or min(region, key=lambda c: (-c[1], abs(c[0] - width // 2), c[0]))
        cells = (cell for cell in terrain.nearest(start) if cell in edge and cell not in void)
        return min(
            islice(cells, ROOM), key=lambda c: (c[0] - start[0]) ** 2 + (c[1] - start[1]) ** 2, default=start
        )

    for region in floors:
        if region in doorsteps and len(region) >= YARD and not region.isdisjoint(edge):
            return from_the_edge(region)
    for cell, beyond in ways:
        if region_of[cell] not in empty and any(
            other in empty and not other.isdisjoint(edge) for other in beyond
        ):
            return cell
    with_doors = [region for region in floors if region in doorsteps]
    return from_the_edge((with_doors or floors or regions)[0])
