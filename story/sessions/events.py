"""What happened in the open session, as far as every player knows it.

The changes kept for undo say what happened. A name counts only if an entry that still stands told it to
everyone, or if a shared screen may show it now.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from campaigns.memory import rows_of
from campaigns.models import Change, Entry
from campaigns.selectors.records import TALK
from campaigns.selectors.viewpoints import room_of
from campaigns.viewer import Viewer
from campaigns.words import in_language, in_words, pick
from characters.models import Character, Status
from inventory.models.catalogue import name_of
from scenes.models import Scene, Side
from story.clues.selectors import clue_cards
from story.people.selectors import PersonCard, person_cards
from story.sessions.selectors import since_the_last
from world.quests.selectors import quest_cards
from world.selectors.places import known_places

MOST_READ = 5_000  # entries; the first session of an old campaign holds its whole past
TAKING = ("characters.take_find", "characters.take_all", "quests.pay")
Row = dict[str, Any]


@dataclass(frozen=True)
class Step:
    """A row before and after an entry. A side on which it did not exist is empty."""

    before: Row
    after: Row
    told: str  # what that entry told everyone

    def turned(self, column: str, value: object) -> bool:
        return self.after.get(column) == value != self.before.get(column)


def _names(text: str, name: str) -> bool:
    return name in text and bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text))


def _once(names: Iterator[str]) -> list[str]:
    return list(dict.fromkeys(names))


class Events:
    def __init__(self, gm: Viewer) -> None:
        gm.require_gm()
        self.room, self.campaign = room_of(gm), gm.campaign
        standing = Entry.objects.filter(campaign=gm.campaign, number__gt=since_the_last(gm), undone_by=None)
        public = standing.filter(for_players=True, withdrawn_by=None).order_by("-number")
        rows = list(public.values_list("pk", "number", "kind", "lines")[:MOST_READ])[::-1]
        self._entries = standing.filter(number__gte=rows[0][1]) if rows else standing.none()
        self._told = {
            key: "\n".join(pick(line["text"]) for line in lines if line["to"]["players"])
            for key, _number, _kind, lines in rows
        }
        said = (line for *_entry, lines in rows for line in lines if line["to"]["players"])
        self._speakers = {line.get("face") for line in said}
        self._deeds = "\n".join(self._told[key] for key, _number, kind, _lines in rows if kind not in TALK)

    def _steps(self, model: str, *kinds: str, secret_too: bool = False) -> list[Step]:
        entries = self._entries.filter(kind__in=kinds) if kinds else self._entries
        changes = Change.objects.filter(entry__in=entries, model=model).order_by("entry__number", "pk")
        return [
            Step(before or {}, after or {}, self._told.get(key, ""))
            for key, before, after in changes.values_list("entry_id", "before", "after")
            if secret_too or key in self._told
        ]

    @cached_property
    def _characters(self) -> dict[str, Character]:
        """With those who have been deleted since."""
        steps = self._steps("characters.character", secret_too=True)
        columns = ("id", "name", "name_en", "tag", "is_npc", "status", "hidden", "container_id")
        gone = (Character(**{name: s.before[name] for name in columns}) for s in steps if not s.after)
        return {each.pk: each for each in (*gone, *rows_of(Character, campaign_id=self.campaign.pk).all())}

    @cached_property
    def _places(self) -> dict[str, str]:
        return {place.pk: str(place) for place in known_places(self.room)}

    def places_visited(self) -> list[str]:
        party = {key for key, each in self._characters.items() if not each.is_npc}
        moves = (step for step in self._steps("world.location") if step.after.get("character_id") in party)
        keys = (step.after["place_id"] for step in moves if step.turned("place_id", step.after["place_id"]))
        return _once(self._places[key] for key in keys if key in self._places)

    def places_discovered(self) -> list[str]:
        keys = (s.after["id"] for s in self._steps("world.place") if s.before and s.turned("hidden", False))
        return _once(self._places[key] for key in keys if key in self._places)

    def scenes(self) -> list[str]:
        names = {scene.pk: scene.name for scene in rows_of(Scene, campaign_id=self.campaign.pk).all()}
        opened = ((names.get(s.after.get("scene_id", "")), s.told) for s in self._steps("scenes.openscene"))
        return _once(name for name, told in opened if name and _names(told, name))

    def _people(self, column: str) -> list[PersonCard]:
        cards = person_cards(self.room)
        keys = _once(step.after["id"] for step in self._steps("story.person") if step.turned(column, True))
        return [cards[key] for key in keys if key in cards]

    def people_met(self) -> list[str]:
        return [card.name for card in self._people("met")]

    def people_unmasked(self) -> list[tuple[str, str]]:
        return [(card.guise, card.name) for card in self._people("unmasked") if card.guise]

    def people_seen_again(self) -> list[str]:
        """Old acquaintances who were shown, or who spoke."""
        shown = {step.after.get("key") for step in self._steps("story.showing") if step.after}
        new, cards = self.people_met(), person_cards(self.room).values()
        return [card.name for card in cards if card.name not in new and card.id in shown | self._speakers]

    def clues(self) -> list[str]:
        cards, found = clue_cards(self.room), (step.after for step in self._steps("story.finding"))
        keys = (row["clue_id"] for row in found if row and row["user_id"] is None)
        return _once(cards[key].name for key in keys if key in cards)

    def quests(self, status: str) -> list[str]:
        names = {card.id: card.name for card in quest_cards(self.room) if card.status == status}
        keys = (step.after["id"] for step in self._steps("world.quest") if step.turned("status", status))
        return _once(names[key] for key in keys if key in names)

    def _seen(self, keys: list[str], told: str) -> list[Character]:
        known = (self._characters[key] for key in keys if key in self._characters)
        return [each for each in known if not each.hidden and _names(told, str(each))]

    def fights(self) -> list[Counter[str]]:
        """For each, how many foes of each kind the party saw."""
        foes: dict[str, list[str]] = defaultdict(list)
        for step in self._steps("combat.combatant", secret_too=True):
            row = step.after or step.before
            foes[row["fight_id"]] += [row["character_id"]] if row["side"] != Side.PARTY else []
        public = {(s.after or s.before)["id"] for s in self._steps("combat.fight")}
        seen = {key: self._seen(_once(iter(keys)), self._deeds) for key, keys in foes.items()}
        return [kinds_of(each) for key, each in seen.items() if each or key in public]

    def deaths(self) -> list[Character]:
        dying = (
            s for s in self._steps("characters.character") if s.before and s.turned("status", Status.DEAD)
        )
        seen = {each.pk: each for step in dying for each in self._seen([step.after["id"]], step.told)}
        return [each for each in seen.values() if each.is_dead]

    def loot(self) -> tuple[Counter[str], int]:
        """The things that the party took or was given, as they looked then, and the money that it found."""
        packs = {each.container_id for each in self._characters.values() if not each.is_npc}
        things: Counter[str] = Counter()
        for step in self._steps("inventory.item", *TAKING):
            if step.after.get("container_id") in packs:
                had = step.before["quantity"] if step.before.get("container_id") in packs else 0
                if (name := in_words(name_of(step.after["spec"]))) in step.told:
                    things[name] += step.after["quantity"] - had
        finds = self._steps("inventory.find", *TAKING)
        return +things, sum(step.before.get("money", 0) - step.after.get("money", 0) for step in finds)


def kinds_of(characters: list[Character]) -> Counter[str]:
    return Counter(in_language(each.name, each.name_en) for each in characters)
