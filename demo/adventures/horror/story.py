"""All that the scenes and the plan refer to."""

from typing import NamedTuple

from demo.adventures.author import Author
from demo.adventures.horror import clues, papers, people, places, things


class Story(NamedTuple):
    things: things.Things
    places: places.Places
    clues: clues.Clues
    who: people.People
    papers: papers.Papers


def write(a: Author) -> Story:
    where, found = places.write(a), clues.write(a)
    who = people.write(a, where, found)
    return Story(things.write(a), where, found, who, papers.write(a, who, where))
