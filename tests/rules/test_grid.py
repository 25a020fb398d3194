from hypothesis import given
from hypothesis import strategies as st

from rules.grid import Ground, distance, line, rectangle

cells = st.tuples(st.integers(0, 9), st.integers(0, 9))
OPEN = Ground(10, 10)
FENCED = Ground(10, 10, frozenset(rectangle((5, 0), (5, 3))))


def test_a_diagonal_step_costs_one():
    assert distance((1, 1), (4, 3)) == 3
    assert set(OPEN.reachable((0, 0), 2)) == rectangle((0, 0), (2, 2))


def test_a_path_goes_round_walls_and_tokens():
    assert FENCED.reachable((4, 1), 20)[6, 1] == 6
    assert FENCED.reachable((4, 1), 20, taken={(5, 4)})[6, 1] == 8


def test_nothing_slips_between_walls_that_touch_at_a_corner():
    ground = Ground(3, 3, frozenset({(1, 0), (0, 1)}))
    assert ground.reachable((0, 0), 9) == {(0, 0): 0}
    assert not ground.in_sight((0, 0), (2, 2))


def test_a_wall_shelters_from_a_blast():
    area = FENCED.blast((4, 3), 2)
    assert (area[4, 1], area[6, 3]) == (2, 2)
    assert (6, 2) not in area


def test_a_flight_stops_short_of_a_wall_or_the_edge():
    assert FENCED.flight((1, 1), (8, 1)) == (4, 1)
    assert OPEN.flight((1, 1), (1, -3)) == (1, 0)


@given(cells, cells)
def test_if_one_sees_the_other_the_other_sees_the_one(one, other):
    assert line(one, other) == line(other, one)[::-1]
    assert FENCED.walls & {one, other} or FENCED.in_sight(one, other) == FENCED.in_sight(other, one)
