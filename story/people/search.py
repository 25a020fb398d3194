"""People in search and behind `[[links]]`. Each of their two names has its own source and its own past."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from campaigns.memory import remembered_as_is
from campaigns.viewer import Viewer
from story.people.selectors import known_people, people_behind, person_cards, tie_cards
from world.search.subjects import Subject, about


def people(viewer: Viewer) -> Iterator[Subject]:
    ties = defaultdict(list)
    for tie in tie_cards(viewer):
        ties[tie.person_id].append(tie)
    for card in person_cards(viewer).values():
        to = [card.place_id, card.faction_id, *(tie.other_id for tie in ties[card.id] if tie.place)]
        found = about(
            card.name, card.url, card.id, card.text, card.notes, where=card.guise or card.place, to=to
        )
        yield replace(
            found, aliases=(card.guise,), texts=(*found.texts, *(tie.label for tie in ties[card.id]))
        )


def true_names(viewer: Viewer) -> Iterator[tuple[str, str, str]]:
    cards = person_cards(viewer)
    known = (person for person in known_people(viewer) if viewer.is_gm or not person.masked)
    return ((person.name, person.pk, cards[person.pk].url) for person in known)


def guises(viewer: Viewer) -> Iterator[tuple[str, str, str]]:
    cards = person_cards(viewer)
    return (
        (person.guise, person.pk, cards[person.pk].url) for person in known_people(viewer) if person.guise
    )


@remembered_as_is
def disguised(viewer: Viewer) -> set[str]:
    """The sheets and shops that may have borne a true name before their person took a guise."""
    masked = {person.pk for person in known_people(viewer) if person.masked and not viewer.is_gm}
    return {key for key, card in people_behind(viewer).items() if card.id in masked}
