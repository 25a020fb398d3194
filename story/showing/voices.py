"""The GM speaks as a person."""

from collections.abc import Iterable

from campaigns.engine import Act, Audience
from campaigns.memory import rows_of
from campaigns.viewer import Viewer
from campaigns.voices import Speaker, Speakers, Voice
from story.people.meeting import meet
from story.people.models import Part, Person
from story.people.selectors import person_cards


class PeopleSpeak(Speakers):
    def voices(self, viewer: Viewer) -> Iterable[Voice]:
        """Those who have been met come first."""
        if not viewer.is_gm:
            return []
        sheets = {
            part.person_id: part.character_id
            for part in rows_of(Part, campaign_id=viewer.campaign.pk).all()
            if part.character_id
        }
        cards = sorted(person_cards(viewer).values(), key=lambda card: not card.met)
        return [
            Voice(card.id, card.public_name, card.picture, known=card.met, instead_of=sheets.get(card.id, ""))
            for card in cards
        ]

    def speak(self, act: Act, speaker_id: str, to: Audience) -> Speaker | None:
        """Whoever hears someone has met them."""
        for person in rows_of(Person, campaign_id=act.campaign.pk).among([speaker_id] * act.viewer.is_gm):
            if not act.intent.hidden:
                meet(act, person, Audience(to.players, True, to.users - {act.author.pk}), quietly=True)
            return Speaker(str(person), to)
        return None

    def face(self, viewer: Viewer, speaker_id: str) -> tuple[str, str] | None:
        card = person_cards(viewer).get(speaker_id)
        return (card.picture, "person") if card else None
