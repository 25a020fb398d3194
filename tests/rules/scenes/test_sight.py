import random
from fractions import Fraction
from itertools import product

import pytest

from rules.scenes import areas
from rules.scenes.geometry import UNIT, centre_of
from rules.scenes.light import Daylight, visible
from rules.scenes.plan import Barrier, Plan
from rules.scenes.terrain import Terrain


def terrain(*walls, size=(12, 12), windows=(), low=(), doors=None, open_=()):
    """In cells."""

    def scaled(segment):
        return tuple(int(value * UNIT) for value in segment)

    kinds = ((Barrier.WALL, walls), (Barrier.WINDOW, windows), (Barrier.LOW, low))
    barriers = [(kind, scaled(segment)) for kind, segments in kinds for segment in segments]
    return Terrain(Plan(size, barriers, {k: scaled(s) for k, s in (doors or {}).items()}), frozenset(open_))


def meets(p, q, wall):
    """The slow way, sharing nothing with the product: solve for where the two lines meet."""
    a, b = wall[:2], wall[2:]
    d, e, f = (q[0] - p[0], q[1] - p[1]), (b[0] - a[0], b[1] - a[1]), (a[0] - p[0], a[1] - p[1])
    if determinant := d[0] * e[1] - d[1] * e[0]:
        along = (Fraction(f[0] * v[1] - f[1] * v[0], determinant) for v in (e, d))
        return all(0 <= t <= 1 for t in along)
    if f[0] * d[1] != f[1] * d[0]:
        return False
    ends = [Fraction((v[0] - p[0]) * d[0] + (v[1] - p[1]) * d[1], d[0] ** 2 + d[1] ** 2) for v in (a, b)]
    return min(ends) <= 1 and max(ends) >= 0


@pytest.mark.parametrize("seed", range(12))
def test_sight_agrees_with_a_slow_exact_reference(seed):
    """Walls on whole, half and any coordinates, so that corners, centres and grazing lines occur."""
    dice, size, reach = random.Random(seed), (22, 17), 12
    grain = (UNIT, UNIT // 2, 1)[seed % 3]
    walls = []
    for _ in range(10 + 4 * seed):
        x, y = (dice.randrange(side * UNIT // grain) * grain for side in size)
        dx, dy = (dice.randint(-3 * UNIT // grain, 3 * UNIT // grain) * grain for _axis in "xy")
        walls.append((x, y, x + dx * dice.randint(0, 1), y + dy))
    ground = Terrain(Plan(size, [(Barrier.WALL, wall) for wall in walls], {}))
    cells, centre = list(product(*map(range, size))), ground.plan.centre
    assert all(max(abs(a - b) for a, b in zip(centre(c), centre_of(c), strict=True)) < 8 for c in cells)
    for eye in dice.sample(cells, 3):
        near = [c for c in cells if c != eye and max(abs(c[0] - eye[0]), abs(c[1] - eye[1])) <= reach]
        expected = {c for c in near if not any(meets(centre(eye), centre(c), wall) for wall in walls)}
        assert set(areas.cells_of(ground.seen_from(eye, reach))) == expected | {eye}
        assert {c for c in near if ground.in_sight(eye, c)} == expected


def test_nobody_sees_or_steps_through_a_shared_corner():
    ground = terrain((3, 0, 3, 3), (0, 3, 3, 3))
    assert areas.cells_of(ground.seen_from((2, 2))) == [(x, y) for y in range(3) for x in range(3)]
    assert len(ground.reachable((2, 2), 99)) == 9


def test_a_wall_through_a_centre_blinds_nobody_and_is_no_way_through():
    ground = terrain((3.5, 0, 3.5, 12))
    assert len(areas.cells_of(ground.seen_from((3, 5)))) == 9 * 12
    assert ground.route((0, 5), (6, 5)) is None


def test_sight_ends_at_twenty_four_cells():
    assert areas.cells_of(terrain(size=(40, 1)).seen_from((0, 0)))[-1] == (24, 0)


def test_a_window_stops_steps_and_a_door_everything_until_it_is_open():
    glass = terrain(windows=[(3, 0, 3, 12)])
    assert (
        glass.in_sight((0, 0), (5, 0))
        and glass.route((0, 0), (5, 0)) is None
        and (4, 0) in glass.blast((2, 0), 2)
    )
    walls, doors = [(3, 0, 3, 5), (3, 6, 3, 12)], {"d": (3, 5, 3, 6)}
    shut, ajar = terrain(*walls, doors=doors), terrain(*walls, doors=doors, open_="d")
    assert not shut.in_sight((0, 5), (5, 5)) and shut.flight((0, 5), (5, 5)) == (2, 5)
    assert ajar.route((0, 5), (5, 5)) == [((x, 5), x) for x in range(1, 6)]
    assert set(areas.cells_of(shut.plan.beside("d"))) == set(product((2, 3), (4, 5, 6)))


def test_a_low_wall_costs_a_cell_and_covers_whoever_is_next_to_it():
    ground = terrain(low=[(3, 0, 3, 12)])
    assert ground.route((1, 1), (4, 1))[-1] == ((4, 1), 4)
    assert [ground.gives_cover((0, 1), (x, 1)) for x in (2, 3, 4)] == [False, True, False]
    assert not ground.gives_cover((8, 1), (3, 1))


def test_in_darkness_one_sees_the_next_cells_and_what_is_lit():
    ground = terrain((9, 0, 9, 1), size=(30, 1))
    lit = ground.lit_from(centre_of((7, 0)), 2)
    for unlit_sight, columns in ((0, [0, 1, 5, 6, 7, 8]), (12, list(range(9)))):
        seen = visible(ground, (0, 0), Daylight.DARK, lit, sight=24, unlit_sight=unlit_sight)
        assert areas.cells_of(seen) == [(x, 0) for x in columns]


def test_the_most_ragged_view_packs_into_a_kilobyte():
    dice = random.Random(1)
    area = areas.area_of(c for c in product(range(200, 249), repeat=2) if dice.random() < 0.5)
    assert len(areas.packed(area)) < 1000 and areas.unpacked(areas.packed(area)) == area
