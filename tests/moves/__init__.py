"""A move for every action: `move(table)` sets the scene through other actions, and returns a valid call.

test_every_action.py proves with them that each action undoes whole; test_any_order.py plays them at random.
A move in a game's own module is made in that game; any other, in all.
"""

import pytest

from tests.moves import (
    adventures,
    fights,
    horror,
    own_content,
    people,
    scenes_hazards,
    scenes_preparing,
    scenes_searching,
    story_clues,
    story_people,
    story_sessions,
    story_showing,
    story_tables,
    things,
    trade,
    world,
    zone,
)

pytest.register_assert_rewrite("tests.moves.invariants")

_SHARED = people.MOVES | things.MOVES | fights.MOVES | world.MOVES | trade.MOVES
_SHARED |= scenes_preparing.MOVES | scenes_hazards.MOVES
_SHARED |= scenes_searching.MOVES | adventures.MOVES | own_content.MOVES
for subject in (story_people, story_showing, story_clues, story_sessions, story_tables):
    _SHARED |= subject.MOVES
MOVES = {
    "zone": _SHARED | zone.MOVES | scenes_hazards.IN_ZONE | own_content.ZONE,
    "horror": _SHARED | horror.MOVES | scenes_searching.HORROR | own_content.HORROR,
}
