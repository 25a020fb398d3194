"""Rolling an encounter and filling it in from the game's tables."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act
from campaigns.registry import Registry
from campaigns.viewer import Viewer
from campaigns.words import Text, listed, phrase
from characters.models import Character
from characters.selectors import figures_among
from combat import game as combat_game
from inventory.models import Item
from inventory.models.catalogue import Spec, name_of
from rules.encounters import Encounter, EncounterWhy, band_size, fitting_threats, weighted
from rules.travel import Point
from world.game import game_of
from world.models import Meeting

SIDES = {Encounter.ENEMY: 1, Encounter.SKIRMISH: 2, Encounter.CORPSE: 1}


@dataclass(frozen=True)
class Drawn:
    kind: Encounter
    story: Spec | None = None  # where the game's roll names a row of its table
    bands: list[dict[str, Any]] = field(default_factory=list)  # where they are not left to chance
    finds: list[dict[str, Any]] = field(default_factory=list)
    source: str = ""


class OwnTables:
    """The GM's own encounters, which take the place of the game's in some areas."""

    def at(self, viewer: Viewer, point: Point | None) -> str:
        """The id of the table for this point, or nothing."""
        return ""

    def draw(self, act: Act, table_id: str) -> Drawn | None:
        """None if the table is gone."""
        return None

    def chances(self, viewer: Viewer, table_id: str) -> dict[Encounter, Fraction]:
        return {}


OWN_TABLES = Registry(OwnTables())


def bestiary(viewer: Viewer) -> Any:
    return combat_game.game_of(viewer).bestiary.objects.all()


def _gives_comms(item: Item) -> bool:
    return item.spec.get("gives_comms", False)


def reachable(viewer: Viewer, party: Iterable[str]) -> list[Character]:
    """Those who carry something that takes messages."""
    return [figure.character for figure in figures_among(viewer, party) if figure.items_where(_gives_comms)]


def draw(act: Act, party: list[Character], point: Point | None, source: str = "") -> Drawn:
    own = OWN_TABLES.last
    for table_id in filter(None, (source, own.at(act.viewer, point))):
        if drawn := own.draw(act, table_id):
            return drawn
    kind, story = game_of(act.viewer).roll_kind(act.dice)
    if kind is Encounter.MESSAGE and not reachable(act.viewer, [character.pk for character in party]):
        act.say(_("A message goes by: nobody has anything to receive it with."), GM)
        return Drawn(Encounter.NOTHING)
    return Drawn(kind, story)


def _story(act: Act, kind: Encounter) -> Spec:
    rows = [row for row in game_of(act.viewer).encounters.objects.order_by("key") if row.kind == kind]
    return rows[weighted([row.weight for row in rows], act.dice, EncounterWhy.STORY)].spec() if rows else {}


def _bands(act: Act, meeting: Meeting, kind: Encounter) -> list[dict[str, Any]]:
    """A corpse, and one side of a skirmish, are people where the bestiary has any."""
    game = game_of(act.viewer)
    rows, bands = list(bestiary(act.viewer).order_by("key")), []
    for side in range(SIDES.get(kind, 0) if rows else 0):
        people = [row for row in rows if game.is_person(row)]
        pool = people if people and side == 0 and kind is not Encounter.ENEMY else rows
        levels = fitting_threats([game.threat_of(row) for row in pool], meeting.threat)
        pool = [row for row in pool if game.threat_of(row) in levels]
        row = pool[weighted([1] * len(pool), act.dice, EncounterWhy.CREATURE)]
        party = len(meeting.characters)
        count = (
            1 if kind is Encounter.CORPSE else band_size(party, meeting.threat, game.threat_of(row), act.dice)
        )
        bands.append({"creature": row.spec(), "count": count})
        rows = [other for other in rows if other != row] or rows
    return bands


def write_down(act: Act, meeting: Meeting, drawn: Drawn) -> None:
    meeting.kind = drawn.kind.value
    meeting.story = drawn.story or _story(act, drawn.kind)
    meeting.bands = drawn.bands or _bands(act, meeting, drawn.kind)
    meeting.finds, meeting.source = drawn.finds, drawn.source or meeting.source
    meeting.save()


def band_names(meeting: Meeting) -> list[Text]:
    return [
        listed([name_of(band["creature"]), *([band["count"]] if band["count"] > 1 else [])], " × ")
        for band in meeting.bands
    ]


def tell_gm(act: Act, meeting: Meeting) -> None:
    title = name_of(meeting.story)
    parts = [Encounter(meeting.kind), *([title] if title.ru or title.en else []), *band_names(meeting)]
    text = phrase(_("Random encounter: %(what)s"), what=listed(parts, " · "))
    act.say(text, GM, dice=act.dice.faces(EncounterWhy.ENCOUNTER)[-1:], tone="warn")
