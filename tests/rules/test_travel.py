from hypothesis import given
from hypothesis import strategies as st

from rules.dice import Faces
from rules.encounters import EncounterWhy, band_size, fitting_threats, weighted
from rules.travel import Pace, plan, position

CAR = Pace(road=60, rough=10)
SCALE = 100_000  # 100 units to a kilometre
points = st.tuples(st.integers(0, 10_000), st.integers(0, 10_000))


def test_open_country_is_crossed_in_a_straight_line():
    end = plan([(0, 0), (3000, 4000)], [], CAR, SCALE).end
    assert (end.metres, end.seconds) == (50_000, 5 * 3600)


def test_a_longer_road_is_taken_only_when_it_is_quicker():
    stops, bend = [(0, 0), (3000, 4000)], [[(0, 0), (3000, 0), (3000, 4000)]]
    driven = plan(stops, bend, CAR, SCALE)
    assert (driven.road_metres, driven.rough_metres, driven.end.seconds) == (70_000, 0, 70 * 60)
    assert plan(stops, bend, Pace(5, 4), SCALE).road_metres == 0  # 12.5 hours, against 14


def test_one_turns_where_roads_cross_and_walks_from_the_nearest_point():
    roads = [[(0, 3000), (9000, 3000)], [(6000, 0), (6000, 9000)]]
    route = plan([(0, 3000), (6100, 6000)], roads, CAR, SCALE)
    assert (route.road_metres, route.rough_metres, route.end.seconds) == (90_000, 1000, (90 + 6) * 60)


def test_a_position_follows_each_stretch_at_its_own_speed():
    route = plan([(0, 0), (6000, 1000)], [[(0, 0), (6000, 0)]], CAR, SCALE)
    assert position(route.milestones, 1800) == (3000, 0, 30_000, 1800)
    assert position(route.milestones, 5400) == (6000, 500, 65_000, 5400)
    assert position(route.milestones, 10**9) == route.end


@given(
    st.lists(points, min_size=2, max_size=4), st.lists(st.lists(points, min_size=2, max_size=4), max_size=4)
)
def test_roads_never_slow_a_journey_and_every_stop_is_visited(stops, roads):
    route = plan(stops, roads, CAR, SCALE)
    assert route.end.seconds <= plan(stops, [], CAR, SCALE).end.seconds
    assert [(stop.x, stop.y) for stop in route.stops] == stops


def test_a_row_has_a_face_for_each_point_of_weight():
    assert [weighted([2, 1, 3], Faces(face), EncounterWhy.STORY) for face in range(1, 7)] == [
        0,
        0,
        1,
        2,
        2,
        2,
    ]


def test_enemies_fit_the_threat_and_weaker_ones_come_in_numbers():
    assert fitting_threats([1, 2, 3, 5], 4) == {2, 3}
    assert fitting_threats([3, 5], 1) == {3}
    assert [band_size(3, 4, own, Faces(2)) for own in (4, 2, 1)] == [3, 6, 12]
    assert band_size(1, 1, 5, Faces(1)) == 1
