"""People, as the caller knows them."""

from django.http import HttpRequest
from ninja import Router
from pydantic import Field

from campaigns.api.base import CAMPAIGN, Out, answers, viewer_of
from story.people.selectors import person_cards

router = Router(tags=["people"])


class Person(Out):
    id: str
    name: str = Field(description="A player gets the guise of someone whose true name is still a secret.")
    met: bool = Field(description="False only for the GM, until all the players have met them.")
    portrait: str | None = Field(description="An address on this site.")


@router.get(f"{CAMPAIGN}/people", response=answers(list[Person]))
def list_people(request: HttpRequest, slug: str) -> list[Person]:
    """The people whom the caller knows."""
    cards = person_cards(viewer_of(request, slug)).values()
    return [Person(id=c.id, name=c.name, met=c.met, portrait=c.portrait or None) for c in cards]
