"""Zone has no timers but effects: a bleeding counts its turns, and a rate keeps its fraction."""

from django.db.models import Q

from characters.models import Character

RUNNING = Q()


def put_off(character: Character, seconds: int) -> None:
    pass
