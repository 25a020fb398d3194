"""The encounters that wait for the GM."""

from dataclasses import dataclass

from campaigns.memory import remembered, rows_of
from campaigns.viewer import Viewer
from campaigns.words import Text, counted, word
from inventory.models.catalogue import description_of, identified, name_of
from rules.encounters import Encounter
from world.encounters.drawing import band_names
from world.models import Meeting


@dataclass(frozen=True)
class MeetingCard:
    id: str
    kind: Encounter
    title: Text
    text: str
    bands: list[Text]
    finds: list[Text]
    threat: int
    days: int
    watched: bool


@remembered
def waiting(viewer: Viewer) -> list[MeetingCard]:
    if not (viewer.is_gm and rows_of(Meeting, campaign_id=viewer.campaign.pk)):
        return []
    return [
        MeetingCard(
            id=meeting.pk,
            kind=Encounter(meeting.kind),
            title=word(name_of(meeting.story)),
            text=description_of(meeting.story),
            bands=band_names(meeting),
            finds=[counted(name_of(identified(find["spec"])), find["quantity"]) for find in meeting.finds],
            threat=meeting.threat,
            days=meeting.story.get("days", 1) if meeting.kind == Encounter.LOCATION else 0,
            watched=meeting.watched,
        )
        for meeting in Meeting.objects.filter(campaign=viewer.campaign)
        .exclude(fight__ended=True)
        .order_by("pk")
    ]
