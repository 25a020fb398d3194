"""The registry of games. Each app finds its own part of a game in the subpackage named here."""

from rules.horror.game import HORROR
from rules.protocol import Game
from rules.zone.game import ZONE

GAMES: dict[str, Game] = {
    "zone": ZONE,
    "horror": HORROR,
}
