from collections import defaultdict

from django.urls import resolve

from tests.walking import all_routes, fill


def test_no_route_of_a_campaign_is_hidden_by_an_earlier_one():
    routes = [route for route in all_routes() if route.startswith("c/")]
    assert [resolve(fill(route, defaultdict(lambda: 7))).route for route in routes] == routes
