"""Loading a Horror character inside an action."""

from campaigns.engine import Act
from characters.actions.access import to_change
from characters.horror.figure import HorrorFigure
from characters.selectors import of_game


def horror_to_change(act: Act, character_id: str) -> HorrorFigure:
    return of_game(to_change(act, character_id), HorrorFigure)
