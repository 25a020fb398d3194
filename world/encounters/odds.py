"""What a roll for an encounter may bring."""

from collections import Counter, defaultdict
from fractions import Fraction

from django.utils.translation import ngettext_lazy

from campaigns.memory import remembered
from campaigns.pages.odds import Odds, percent
from campaigns.viewer import Viewer
from campaigns.words import listed, phrase, word
from characters.selectors import party_ids
from rules.encounters import Encounter
from rules.travel import Point
from world.encounters.drawing import OWN_TABLES, reachable
from world.game import game_of


@remembered
def _weights(viewer: Viewer) -> Counter[Encounter]:
    return game_of(viewer).kind_weights()


def _chances(viewer: Viewer, character_ids: list[str], table_id: str) -> dict[Encounter, Fraction]:
    """The likeliest first."""
    if table_id:
        return OWN_TABLES.last.chances(viewer, table_id)
    weights = _weights(viewer)
    if not reachable(viewer, set(party_ids(viewer)) & set(character_ids)):
        weights[Encounter.NOTHING] += weights.pop(Encounter.MESSAGE, 0)
    return {kind: Fraction(weight, weights.total()) for kind, weight in weights.most_common() if weight}


def of_one_roll(viewer: Viewer, character_ids: list[str], point: Point | None) -> list[Odds]:
    chances = _chances(viewer, character_ids, OWN_TABLES.last.at(viewer, point))
    return [Odds(word(kind), chance) for kind, chance in chances.items()]


def on_the_way(viewer: Viewer, character_ids: list[str], points: list[Point]) -> list[Odds]:
    """There is a roll at each point, and the first that brings anything halts the journey."""
    tables = [OWN_TABLES.last.at(viewer, point) for point in points]
    chances = {table_id: _chances(viewer, character_ids, table_id) for table_id in set(tables)}
    quiet, met = Fraction(1), defaultdict[Encounter, Fraction](Fraction)
    for table_id in tables:
        for kind, chance in chances[table_id].items():
            met[kind] += quiet * chance
        quiet = met.pop(Encounter.NOTHING, Fraction(0))
    kinds = [listed([kind, percent(met[kind])], " ") for kind in sorted(met, key=lambda kind: -met[kind])]
    text = ngettext_lazy("%(count)s roll on the way", "%(count)s rolls on the way", len(points))
    title = phrase(text, count=len(points))
    return [Odds(title, 1 - quiet, listed(kinds, " · ") if quiet < 1 else "")]
