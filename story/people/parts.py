"""Keeping a person and the sheet, shop and quests that are theirs in step. These are steps of actions.

Those rows bear only the name that the players may hear, so nothing that shows them can give a true one away.
"""

from collections.abc import Iterator
from typing import Any

from campaigns.engine import Act, Audience
from campaigns.memory import rows_of
from campaigns.models import Tracked
from campaigns.models.tracked import Recorder
from characters.models import Character
from rules.text import fold
from story.people.meeting import meet, stir
from story.people.models import Part, Person
from story.people.selectors import is_a_persons_name, known_people, parts_of
from world.models import Quest, Trader

_SHARED_WITH_A_SHOP = ("place_id", "faction_id", "text", "notes")


def assign(row: Tracked, **values: Any) -> None:
    """It writes only what differs, so that the row does not tie this entry to others for nothing."""
    if any(getattr(row, name) != value for name, value in values.items()):
        for name, value in values.items():
            setattr(row, name, value)
        row.save()


def _take_after(row: Character | Trader | Quest, person: Person) -> None:
    name = str(person)
    if isinstance(row, Quest):
        assign(row, giver=name)
    elif isinstance(row, Trader):
        assign(row, name=name, **{column: getattr(person, column) for column in _SHARED_WITH_A_SHOP})
    elif (row.name, row.name_en, row.tag) != (name, "", ""):
        assign(row, name=name, name_en="", tag="")


def spread(person: Person, *at_hand: Character | Trader | Quest) -> None:
    """After a change to the person. Pass any of their rows that the action goes on to use or to name."""
    for row in at_hand:
        _take_after(row, person)
    rest: list[Character | Trader | Quest]
    rest = [*parts_of(person, Character), *parts_of(person, Trader), *parts_of(person, Quest)]
    for row in rest:
        _take_after(row, person)


def cast(act: Act, person: Person, **row: Character | Trader | Quest) -> None:
    """Give the person a `character`, a `trader` or a `quest`."""
    act.relies_on(person)
    Part.objects.create(campaign=act.campaign, person=person, **row)
    spread(person, *row.values())


def _person(act: Act, person_id: str) -> Person:
    return rows_of(Person, campaign_id=act.campaign.pk).among([person_id])[0]


def is_a_person(character: Character) -> bool:
    return rows_of(Part, campaign_id=character.campaign_id).first(character_id=character.pk) is not None


def _called(act: Act, name: str) -> list[Person]:
    """By either name; a true one first."""
    people = [each for each in known_people(act.viewer) if fold(name) in (fold(each.name), fold(each.guise))]
    return sorted(people, key=lambda each: fold(each.name) != fold(name))


def _renamed(person: Person, name: str) -> dict[str, str]:
    """A name typed on their sheet or shop. The true one of someone in a guise leaves the guise on."""
    if not person.masked:
        return {"name": name}
    return {} if fold(name) == fold(person.name) else {"guise": name}


def _adopt_trader(act: Act, trader: Trader) -> Person:
    values = {column: getattr(trader, column) for column in _SHARED_WITH_A_SHOP}
    if part := rows_of(Part, campaign_id=act.campaign.pk).first(trader_id=trader.pk):
        person = _person(act, part.person_id)
        assign(person, **values, **_renamed(person, trader.name))
        spread(person, trader)
        return person
    free = (each for each in _called(act, trader.name) if not parts_of(each, Trader))
    if known := next(free, None):
        assign(known, **{column: value for column, value in values.items() if value})
    person = known or Person.objects.create(campaign=act.campaign, name=trader.name, **values)
    cast(act, person, trader=trader)
    return person


def _adopt_giver(act: Act, quest: Quest) -> Person | None:
    part = rows_of(Part, campaign_id=act.campaign.pk).first(quest_id=quest.pk)
    called = _called(act, quest.giver) if quest.giver else []
    if part and part.person_id in (each.pk for each in called):
        person = _person(act, part.person_id)
        spread(person, quest)
        return person
    if part:
        part.delete()
    if not called and not is_a_persons_name(act.campaign.pk, quest.giver):
        return None
    person = called[0] if called else Person.objects.create(campaign=act.campaign, name=quest.giver)
    cast(act, person, quest=quest)
    return person


def adopt(act: Act, row: Trader | Quest) -> None:
    """Find or make the person behind it. The players know of anyone whose shop or quest they know of."""
    person = _adopt_trader(act, row) if isinstance(row, Trader) else _adopt_giver(act, row)
    if person:
        meet(act, person, row.witnesses, quietly=True)


def adopt_written(act: Act, row: Trader | Quest) -> None:
    """A quest's giver is looked at only when it is typed anew: one whose page was deleted stays a text."""
    before = act.recorder.before[row.row_key]
    if isinstance(row, Trader) or not before or before["giver"] != row.giver:
        adopt(act, row)


def adopt_npc(act: Act, character: Character) -> None:
    if not rows_of(Part, campaign_id=act.campaign.pk).first(character_id=character.pk):
        person = Person.objects.create(campaign=act.campaign, name=str(character), portrait=character.picture)
        cast(act, person, character=character)
        meet(act, person, character.witnesses, quietly=True)


def _links(parts: list[Part]) -> dict[str, str]:
    return {part.row_id: part.person_id for part in parts}


def _unmet(people: list[Person]) -> frozenset[str]:
    return frozenset(person.pk for person in people if not person.met)


def _in_view(act: Act, written: Recorder, links: dict[str, str]) -> Iterator[tuple[str, Audience]]:
    """Strangers, and who knows of their sheet, their shop, or a quest of theirs that has just changed."""
    unmet = rows_of(Person, campaign_id=act.campaign.pk).derive(_unmet)
    keys = [key for key, person_id in links.items() if person_id in unmet]
    rows: list[Character | Trader | Quest] = []
    if keys:
        rows += rows_of(Character, campaign_id=act.campaign.pk).among(keys)
    if keys and written.topics & {"trade", "map"}:
        rows += rows_of(Trader, campaign_id=act.campaign.pk).among(keys)
    if keys and "quests" in written.topics:
        quests = rows_of(Quest, campaign_id=act.campaign.pk).among(keys)
        rows += [quest for quest in quests if quest.row_key in written.after]
    return ((links[row.pk], row.witnesses) for row in rows)


def _follow_sheet(act: Act, person: Person, before: dict[str, Any], after: dict[str, Any]) -> None:
    changed = _renamed(person, after["name"]) if after["name"] not in (before["name"], str(person)) else {}
    changed |= {"portrait": after["picture"]} if after["picture"] != before["picture"] else {}
    if changed or after["name"] != str(person):
        assign(person, **changed)
        spread(person)
        stir(act, person)


def take_in(act: Act, written: Recorder) -> None:
    """After any action. Whoever is in view is met; a name or a portrait put on a sheet is its person's."""
    links = rows_of(Part, campaign_id=act.campaign.pk).derive(_links) if written.before else {}
    for (model, key), after in list(written.after.items()) if links else ():
        before = written.before[model, key]
        if before and after and key in links and model == Character._meta.label_lower:
            _follow_sheet(act, _person(act, links[key]), before, after)
    for person_id, audience in _in_view(act, written, links) if links else ():
        if audience.has_players:
            meet(act, _person(act, person_id), audience)


def let_go(act: Act, row_id: str) -> None:
    """Of a place or a faction that is being deleted."""
    for person in rows_of(Person, campaign_id=act.campaign.pk).all():
        assign(person, **{c: None for c in ("place_id", "faction_id") if getattr(person, c) == row_id})
