"""What a roll for an encounter may bring."""

from collections import Counter
from fractions import Fraction

from django.utils.translation import gettext_lazy as _

from campaigns.memory import remembered
from campaigns.pages.odds import Odds, percent
from campaigns.viewer import Viewer
from campaigns.words import listed, phrase, word
from characters.selectors import party_ids
from rules.encounters import Encounter
from world.encounters.drawing import reachable
from world.game import game_of


@remembered
def _weights(viewer: Viewer) -> Counter[Encounter]:
    return game_of(viewer).kind_weights()


def _chances(viewer: Viewer, character_ids: list[str]) -> dict[Encounter, Fraction]:
    """The likeliest first."""
    weights = _weights(viewer)
    if not reachable(viewer, set(party_ids(viewer)) & set(character_ids)):
        weights[Encounter.NOTHING] += weights.pop(Encounter.MESSAGE, 0)
    return {kind: Fraction(weight, weights.total()) for kind, weight in weights.most_common() if weight}


def of_one_roll(viewer: Viewer, character_ids: list[str]) -> list[Odds]:
    return [Odds(word(kind), chance) for kind, chance in _chances(viewer, character_ids).items()]


def on_the_way(viewer: Viewer, character_ids: list[str], rolls: int) -> list[Odds]:
    """The first roll that brings anything halts the journey, so the kinds share the chance of a halt."""
    chances = _chances(viewer, character_ids)
    quiet = chances.pop(Encounter.NOTHING, Fraction(0))
    halt = 1 - quiet**rolls
    kinds = [listed([kind, percent(halt * each / (1 - quiet))], " ") for kind, each in chances.items()]
    title = phrase(_("Rolls on the way: %(count)s"), count=rolls)
    return [Odds(title, halt, listed(kinds, " · ") if halt else "")]
