"""Moves for people and their ties."""

from story.people.models import Person
from tests.moves.table import call


def person(t):
    return t.some(Person.objects.all(), "people.write").pk


def stranger(t):
    return t.play("people.write")


MOVES = {
    "people.write": lambda t: call(values={"name": t.name("Stranger"), "guise": t.name("Grey coat")}),
    "people.meet": lambda t: call(person_id=stranger(t)),
}
