"""What a viewer may know of people. Rows carry true names and secrets: show them through the cards."""

from dataclasses import dataclass

from django.http import Http404
from django.urls import reverse

from campaigns.memory import remembered_as_is, rows_of
from campaigns.viewer import Viewer
from rules.text import fold
from story.people.models import Person
from world.models import Faction, Place


@dataclass(frozen=True)
class PersonCard:
    id: str
    url: str
    name: str  # the true one, if the viewer knows it
    public_name: str  # what the players call them
    guise: str  # beside a true name: the present guise for the GM, or a former one for anyone
    masked: bool  # for the GM: a player cannot tell a false name from a true one
    met: bool  # for the GM, by everyone
    portrait: str  # its address, if there is one
    text: str
    notes: str
    place: str
    place_id: str
    faction: str
    faction_id: str


def known_people(viewer: Viewer) -> list[Person]:
    everyone = rows_of(Person, campaign_id=viewer.campaign.pk).all()
    return [each for each in everyone if viewer.is_gm or each.witnesses.includes(viewer.user.pk, False)]


def known_person(viewer: Viewer, person_id: str) -> Person:
    for person in rows_of(Person, campaign_id=viewer.campaign.pk).among([person_id]):
        if person.witnesses.includes(viewer.user.pk, viewer.is_gm):
            return person
    raise Http404


def _known(viewer: Viewer, model: type[Place | Faction], key: str | None) -> tuple[str, str]:
    """Its name and id, unless it is hidden from the viewer."""
    rows = rows_of(model, campaign_id=viewer.campaign.pk).among([key]) if key else []
    return next(((str(row), row.pk) for row in rows if viewer.is_gm or not row.hidden), ("", ""))


def _card(viewer: Viewer, person: Person) -> PersonCard:
    truly = viewer.is_gm or not person.masked
    place, place_id = _known(viewer, Place, person.place_id)
    faction, faction_id = _known(viewer, Faction, person.faction_id)
    return PersonCard(
        id=person.pk,
        url=reverse("person", args=[viewer.campaign.slug, person.pk]),
        name=person.name if truly else person.guise,
        public_name=str(person),
        guise=person.guise if truly else "",
        masked=viewer.is_gm and person.masked,
        met=person.met or not viewer.is_gm,
        portrait="",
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
