"""What a viewer may know of people. Rows carry true names and secrets: show them through the cards."""

from dataclasses import dataclass
from typing import Any, TypeVar

from django.http import Http404

from campaigns.memory import remembered, remembered_as_is, remembered_for_all, rows_of
from campaigns.pictures.selectors import picture_url
from campaigns.viewer import Viewer
from campaigns.writing.taps import Tap
from characters.models import Character
from characters.selectors import cards_among, party_of
from rules.text import fold
from scenes.models import Token
from scenes.selectors import library_for
from story.people.models import Part, Person, Tie
from world.models import Faction, Place, Quest, Trader
from world.quests.selectors import quest_cards
from world.selectors.places import known_locations
from world.taps import hidden_tap
from world.trade.selectors import trader_cards

Row = TypeVar("Row", Character, Trader, Quest)


@dataclass(frozen=True)
class PersonCard:
    id: str
    url: str
    name: str  # the true one, if the viewer knows it
    public_name: str  # what the players call them
    guise: str  # beside a true name: the present guise for the GM, or a former one for anyone
    masked: bool  # for the GM: a player cannot tell a false name from a true one
    met: bool  # for the GM, by everyone
    picture: str  # the portrait's name, if there is one
    portrait: str  # its address
    text: str
    notes: str
    place: str
    place_id: str
    faction: str
    faction_id: str


@dataclass(frozen=True)
class TieCard:
    id: str
    person_id: str
    other_id: str  # a person's or a place's
    place: str  # its name, for a tie to a place
    label: str
    hidden: bool


def known_people(viewer: Viewer) -> list[Person]:
    everyone = rows_of(Person, campaign_id=viewer.campaign.pk).all()
    return [each for each in everyone if viewer.is_gm or each.witnesses.includes(viewer.user.pk, False)]


def known_person(viewer: Viewer, person_id: str) -> Person:
    for person in rows_of(Person, campaign_id=viewer.campaign.pk).among([person_id]):
        if person.witnesses.includes(viewer.user.pk, viewer.is_gm):
            return person
    raise Http404


@remembered_for_all
def _named_by_people(campaign_id: int, model: type[Place | Faction]) -> dict[str, tuple[str, bool]]:
    """The names of those that people belong to, and whether they are hidden. A map has far more."""
    column = "place_id" if model is Place else "faction_id"
    rows = model.objects.filter(pk__in=Person.objects.filter(campaign=campaign_id).values(column))
    return {row.pk: (str(row), row.hidden) for row in rows}


def _known(viewer: Viewer, model: type[Place | Faction], key: str | None) -> tuple[str, str]:
    """Its name and id, unless it is hidden from the viewer."""
    found = _named_by_people(viewer.campaign.pk, model).get(key) if key else None
    return (found[0], key) if key and found and (viewer.is_gm or not found[1]) else ("", "")


def _card(viewer: Viewer, person: Person) -> PersonCard:
    truly = viewer.is_gm or not person.masked
    place, place_id = _known(viewer, Place, person.place_id)
    faction, faction_id = _known(viewer, Faction, person.faction_id)
    return PersonCard(
        id=person.pk,
        url=viewer.address("person", person.pk),
        name=person.name if truly else person.guise,
        public_name=str(person),
        guise=person.guise if truly else "",
        masked=viewer.is_gm and person.masked,
        met=person.met or not viewer.is_gm,
        picture=person.portrait,
        portrait=picture_url(viewer.campaign.slug, person.portrait),
        text=person.text,
        notes=person.notes if viewer.is_gm else "",
        place=place,
        place_id=place_id,
        faction=faction,
        faction_id=faction_id,
    )


@remembered_as_is
def person_cards(viewer: Viewer) -> dict[str, PersonCard]:
    """By id, in the order of the names that the viewer knows."""
    cards = (_card(viewer, person) for person in known_people(viewer))
    return {card.id: card for card in sorted(cards, key=lambda card: (fold(card.name), card.id))}


def person_card(viewer: Viewer, person_id: str) -> PersonCard:
    if card := person_cards(viewer).get(person_id):
        return card
    raise Http404


def known_portraits(viewer: Viewer) -> list[str]:
    return [card.picture for card in person_cards(viewer).values() if card.picture]


@remembered_for_all
def portraits_on_sheets(campaign_id: int) -> dict[str, str]:
    """By character."""
    parts = [part for part in rows_of(Part, campaign_id=campaign_id).all() if part.character_id]
    people = rows_of(Person, campaign_id=campaign_id).among(part.person_id for part in parts) if parts else []
    pictures = {person.pk: person.portrait for person in people}
    return {part.row_id: pictures[part.person_id] for part in parts if pictures[part.person_id]}


def parts_of(person: Person, model: type[Row]) -> list[Row]:
    """Hidden ones too: the caller keeps the secrets."""
    keys = [part.row_id for part in rows_of(Part, campaign_id=person.campaign_id).where(person_id=person.pk)]
    return rows_of(model, campaign_id=person.campaign_id).among(keys) if keys else []


def shop_tap(viewer: Viewer, target_id: str) -> Tap | None:
    """A link to a trader's name leads to the person, so the shop's button goes there."""
    people = rows_of(Person, campaign_id=viewer.campaign.pk).among([target_id]) if viewer.is_gm else []
    taps = (hidden_tap(viewer, shop.pk) for person in people for shop in parts_of(person, Trader))
    return next(filter(None, taps), None)


def sheet_of(person: Person) -> Character | None:
    return next(iter(parts_of(person, Character)), None)


@remembered_as_is
def people_behind(viewer: Viewer) -> dict[str, PersonCard]:
    """By the id of a character, a trader or a quest. Ask only of those that the viewer knows."""
    parts = rows_of(Part, campaign_id=viewer.campaign.pk).all()
    cards = person_cards(viewer) if parts else {}
    return {part.row_id: cards[part.person_id] for part in parts if part.person_id in cards}


@remembered_as_is
def tie_cards(viewer: Viewer) -> list[TieCard]:
    """A public tie is known to those who know both its ends."""
    people, cards = person_cards(viewer), []
    for tie in rows_of(Tie, campaign_id=viewer.campaign.pk).all():
        place, place_id = _known(viewer, Place, tie.place_id)
        if (
            (viewer.is_gm or not tie.hidden)
            and tie.person_id in people
            and (place_id or tie.other_id in people)
        ):
            cards.append(
                TieCard(tie.pk, tie.person_id, tie.other_id or place_id, place, tie.label, tie.hidden)
            )
    return sorted(cards, key=lambda card: (card.hidden, fold(card.label), card.id))


def kept_tie(viewer: Viewer, tie_id: str) -> Tie:
    for tie in rows_of(Tie, campaign_id=viewer.campaign.pk).among([tie_id]) if viewer.is_gm else ():
        return tie
    raise Http404


def _for_the_gm(viewer: Viewer, person: Person) -> dict[str, Any]:
    character = sheet_of(person)
    tokens = rows_of(Token, character_id=character.pk).all() if character else []
    return {
        "sheet": cards_among(viewer, [character.pk])[0] if character else None,
        "scenes": [scene for scene in library_for(viewer) if scene.pk in {t.scene_id for t in tokens}],
        "met_by": [str(each.user) for each in person.acquaintances],
    }


@remembered
def dossier(viewer: Viewer, person_id: str) -> dict[str, Any]:
    """All that a person's page shows."""
    card = person_card(viewer, person_id)
    own = {key for key, behind in people_behind(viewer).items() if behind.id == person_id}
    return {
        "card": card,
        "people": person_cards(viewer),
        "ties": [tie for tie in tie_cards(viewer) if person_id in (tie.person_id, tie.other_id)],
        "shops": [shop for shop in trader_cards(viewer) if shop.id in own] if own else [],
        "quests": [quest for quest in quest_cards(viewer) if quest.id in own] if own else [],
        **(_for_the_gm(viewer, known_person(viewer, person_id)) if viewer.is_gm else {}),
    }


def place_of_the_party(viewer: Viewer) -> str | None:
    """If all of it that is on the map is in one."""
    places = set(
        known_locations(viewer).filter(character__in=party_of(viewer)).values_list("place", flat=True)
    )
    return places.pop() if len(places) == 1 else None


def without_a_person(viewer: Viewer) -> list[Trader | Quest]:
    """For the GM: the traders and the quests' givers who are only a name."""
    campaign_id, taken = viewer.campaign.pk, people_behind(viewer)
    rows: list[Trader | Quest] = [*rows_of(Trader, campaign_id=campaign_id).all()]
    rows += [
        q for q in rows_of(Quest, campaign_id=campaign_id).all() if is_a_persons_name(campaign_id, q.giver)
    ]
    return [row for row in rows if row.pk not in taken] if viewer.is_gm else []


def is_a_persons_name(campaign_id: int, giver: str) -> bool:
    """A faction that gives a quest stays a faction."""
    factions = rows_of(Faction, campaign_id=campaign_id).all()
    return bool(giver) and fold(giver) not in (fold(faction.name) for faction in factions)
